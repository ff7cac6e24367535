#pragma once

#include <bitset>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace scree {

/// By the browser's key codes. A press or a release lasts for one frame.
struct Keyboard {
  using Keys = std::bitset<256>;
  Keys held;
  Keys pressed;
  Keys toggled;
  Keys released;

  bool operator==(const Keyboard&) const = default;
};

/// The mouse as another tool's shader sees it, in shares of the picture from the bottom left.
struct Pointer {
  glm::dvec2 hover{0};
  glm::dvec4 drag{0};  ///< Shadertoy's iMouse: the position, and the signed position of the click
  double density = 1;  ///< pixels per point
  Keyboard keyboard = {};

  bool operator==(const Pointer&) const = default;
};

}  // namespace scree
