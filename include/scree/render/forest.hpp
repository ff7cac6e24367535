#pragma once

#include "scree/render/field_cache.hpp"
#include "scree/render/shot.hpp"

namespace scree {

/// Trees, one at most to a node of a lattice that is anchored to the world. The look says how dense
/// they stand and what colour they are.
class Forest {
public:
  static constexpr double kSpacing = 1.0 / 128;  ///< world units
  static constexpr double kTallest = 0.026;

  explicit Forest(Gpu& gpu);

  /// Finds the trees at these nodes, on the field's ground. `reserve` is the most nodes that any
  /// call will ask for.
  Work cover(const Scene& scene, const FieldCache& field, glm::dvec2 relief, Rect nodes,
             Size reserve);

  /// Gives a pass what lib/trees.glsl needs, for positions that are measured from `anchor`.
  void bind(Pass& pass, glm::dvec2 anchor) const;

  /// Draws those within `range` of the eye, on ground that lies within `heights`.
  Work draw(Pass pass, const Shot& shot, glm::dvec2 anchor, double range, glm::dvec2 heights) const;

  /// Changes whenever trees that it has held change.
  const PassKey& key() const { return key_; }

private:
  bool growsIn(const Rect& nodes) const;

  Gpu& gpu_;

  IndexMesh mesh_;
  Texture stand_;            // density, and the share of broad-leaved trees
  Raster<uint8_t> density_;  // a copy, to skip bare ground by
  Rect held_;
  PassKey key_;
};

}  // namespace scree
