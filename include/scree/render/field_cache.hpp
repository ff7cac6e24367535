#pragma once

#include "scree/render/land.hpp"
#include "scree/render/wrapping.hpp"

namespace scree {

/// A rectangle of the world, and the lattice that it is baked on.
struct Footprint {
  glm::dvec2 low{0};
  glm::dvec2 high{0};
  double spacing = 0;

  Rect nodes() const { return Rect::around(low / spacing, high / spacing).grown(2); }
};

/// Baked ground on a lattice that is anchored to the world. Its textures wrap around, so a moving
/// view bakes only the strips that come into it and nothing is ever copied.
class FieldCache {
public:
  /// Without `slopes` only the heights are kept up.
  FieldCache(Gpu& gpu, bool slopes) : gpu_(gpu), slopes_(slopes) {}

  /// Makes the cache hold these nodes, which lie `spacing` apart. It may be abandoned at any pause.
  /// `reserve` is room for later calls, which would otherwise bake anew when they need more.
  Work cover(const Land& land, double spacing, Rect nodes, Size reserve = Size(0));

  /// Whether cover() would have little or nothing to bake.
  bool nearlyCovers(const Land& land, double spacing, const Rect& nodes) const;

  /// uv = offset * xy + zw, for an offset in world units from `point`.
  Value mappingFrom(glm::dvec2 point) const;

  /// The texels that hold these nodes.
  std::vector<WrappedPart> partsOf(const Rect& nodes) const;

  /// Gives a pass the textures and uniforms of lib/field.glsl.
  void bind(Pass& pass, glm::dvec2 middle) const;

  /// The same for lib/nodes.glsl, in a pass whose texels plus `shift` are nodes `spacing` apart.
  void bindNodes(Pass& pass, double spacing, glm::ivec2 shift) const;

  const Texture& heights() const { return baked_.heights; }
  glm::dvec2 relief() const { return relief_; }
  double spacing() const { return spacing_; }

  /// Changes whenever ground that the cache has held changes.
  int64_t revision() const { return revision_; }

private:
  Work bake(Rect nodes);
  Work deriveShape(Rect nodes);

  Gpu& gpu_;
  bool slopes_;
  Land land_;
  glm::dvec2 relief_{0};
  double spacing_ = 0;
  glm::ivec2 origin_{0};  // the node in the first texel, so that a whole bake is in one part
  Rect held_;
  Rect stale_;  // held, but painted over since
  int64_t revision_ = 0;
  Baked baked_;
  Texture shape_;
};

}  // namespace scree
