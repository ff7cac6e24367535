#pragma once

#include "scree/scene/orbit_camera.hpp"

namespace scree {

/// What a view last saw of the ground, coarsely: enough to find it under the mouse.
struct PickData {
  Block block;           ///< of the orbit view
  double eyeHeight = 0;  ///< of the vista
  std::optional<double> seaHeight = {};
  Raster<float> depths = {};  ///< of its image, along `forward`; 0 in the sky and on open sea
};

/// A point of the ground whose height has been measured, in world units.
struct HeightSample {
  glm::dvec2 position{0};
  double height = 0;

  bool operator==(const HeightSample&) const = default;
};

}  // namespace scree
