#pragma once

#include "scree/render/land.hpp"
#include "scree/render/wrapping_window.hpp"

namespace scree {

/// A rectangle of the world, and the lattice that it is baked on.
struct Footprint {
  glm::dvec2 low{0};
  glm::dvec2 high{0};
  double spacing = 0;

  Rect nodes() const { return Rect::around(low / spacing, high / spacing).grown(2); }
};

/// Baked ground on a lattice that is anchored to the world. A moving view bakes only the strips
/// that come into it, and a brush only what it touches.
class FieldCache {
public:
  /// Without `slopes`, it has no texture of shapes, and cannot be given to field.glsl.
  FieldCache(Gpu& gpu, bool slopes) : gpu_(gpu), slopes_(slopes) {}

  /// Makes the cache hold these nodes, which lie `spacing` apart. It may be abandoned at any pause.
  /// `reserve` is room for later calls, which would otherwise bake anew when they need more.
  Work cover(const Land& land, double spacing, Rect nodes, Size reserve = Size(0));

  /// Whether cover() would have little or nothing to bake.
  bool nearlyCovers(const Land& land, double spacing, const Rect& nodes) const;

  /// uv = offset * xy + zw, for an offset in world units from `point`.
  Value mappingFrom(glm::dvec2 point) const { return window_.mappingFrom(point, spacing_); }

  /// Gives a pass the textures and uniforms of field/field.glsl, for positions from `anchor`.
  void bind(Pass& pass, glm::dvec2 anchor) const;
  /// The same for field/nodes.glsl, in a pass whose texels plus `shift` are this cache's nodes.
  void bindNodes(Pass& pass, glm::ivec2 shift) const;

  const WrappingWindow& window() const { return window_; }
  const Texture& heights() const { return baked_.heights; }
  glm::dvec2 relief() const { return relief_; }
  double spacing() const { return spacing_; }

  /// What its heights depend on.
  CacheKey key() const { return land_.key().add(Value(spacing_)); }

private:
  Work deriveShape(Rect nodes);

  Gpu& gpu_;
  bool slopes_;
  Land land_;
  glm::dvec2 relief_{0};
  double spacing_ = 0;
  WrappingWindow window_;
  Baked baked_;
  Texture shape_;
};

}  // namespace scree
