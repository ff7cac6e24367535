#pragma once

#include <vector>

#include "scree/render/cache_key.hpp"

namespace scree {

/// Texels of a wrapping texture, and the shift from each to the node that it holds.
struct WrappedPart {
  Rect texels;
  glm::ivec2 shift{0};
};

/// Which nodes of a lattice a cache holds, and in which texels. Node n lies in texel n minus the
/// origin, modulo the size. So as the window moves over the world, nothing is ever copied, and only
/// the strips that come into it are drawn.
class WrappingWindow {
public:
  WrappingWindow() = default;
  explicit WrappingWindow(Size size, glm::ivec2 origin = glm::ivec2(0), CacheKey key = {})
      : size_(size), origin_(origin), key_(std::move(key)) {}

  /// Forgets all nodes, unless they were drawn under this key and for this layout.
  void require(const CacheKey& key, Size size, glm::ivec2 origin = glm::ivec2(0));
  /// These nodes must be drawn again.
  void invalidate(const Rect& nodes) { invalid_ = invalid_.joined(nodes); }

  /// The rectangles that must be drawn for it to hold `nodes`. It lets go of whatever they will
  /// overwrite, so the drawing may be abandoned. Call hold() once that is done.
  std::vector<Rect> missing(const Rect& nodes);
  std::vector<WrappedPart> missingParts(const Rect& nodes);
  void hold(const Rect& nodes);

  /// Up to four parts that hold these nodes.
  std::vector<WrappedPart> partsOf(const Rect& nodes) const;
  glm::ivec2 texelOf(glm::ivec2 node) const;
  /// uv = offset * xy + zw, for an offset in world units from `point`.
  Value mappingFrom(glm::dvec2 point, double spacing) const;

  const Rect& held() const { return held_; }
  const CacheKey& key() const { return key_; }
  Size size() const { return size_; }
  glm::ivec2 origin() const { return origin_; }

private:
  Size size_{0};
  glm::ivec2 origin_{0};
  CacheKey key_;
  Rect held_;
  Rect invalid_;
};

}  // namespace scree
