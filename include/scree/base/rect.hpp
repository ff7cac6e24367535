#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace scree {

using Size = glm::ivec2;

/// Whole cells from `low` up to, but without, `high`. y runs up.
struct Rect {
  glm::ivec2 low{0};
  glm::ivec2 high{0};

  static Rect ofSize(Size size) { return {glm::ivec2(0), size}; }

  /// The cells that a bilinear read anywhere between two points touches.
  static Rect around(glm::dvec2 from, glm::dvec2 to) {
    return {glm::ivec2(glm::floor(from)), glm::ivec2(glm::floor(to)) + 2};
  }

  Size size() const { return high - low; }
  bool empty() const { return high.x <= low.x || high.y <= low.y; }
  int64_t area() const { return empty() ? 0 : int64_t{size().x} * size().y; }
  Rect grown(int margin) const { return {low - margin, high + margin}; }
  Rect moved(glm::ivec2 by) const { return {low + by, high + by}; }
  Rect within(const Rect& other) const {
    return {glm::max(low, other.low), glm::min(high, other.high)};
  }
  Rect joined(const Rect& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {glm::min(low, other.low), glm::max(high, other.high)};
  }
  bool contains(const Rect& other) const { return within(other) == other; }
  bool operator==(const Rect&) const = default;
};

/// Up to four rectangles that cover `whole` outside `hole`.
std::vector<Rect> without(const Rect& whole, const Rect& hole);

/// `whole` in nearly equal tiles no larger than `largest`, row by row from the top left.
std::vector<Rect> tilesOf(const Rect& whole, Size largest);

/// Rounds toward minus infinity, to a multiple of `step`.
glm::ivec2 roundedDown(glm::ivec2 value, Size step);

/// "1920x1080", or "1025" for a square. Each side is from `least` to `most`.
Size parseSize(std::string_view text, int least, int most);

}  // namespace scree
