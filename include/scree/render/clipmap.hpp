#pragma once

#include <map>

#include "scree/render/clipmap_layout.hpp"
#include "scree/render/field_cache.hpp"

namespace scree {

/// The vista's baked ground, after Losasso and Hoppe's geometry clipmaps. Each level is baked, then
/// displaced by the look's crags, and then lit. Flight redoes only the edges.
class Clipmap {
public:
  explicit Clipmap(Gpu& gpu) : gpu_(gpu) {}

  /// It may be abandoned at any pause.
  Work cover(const Scene& scene, const Land& land, glm::dvec2 relief, ClipmapLayout layout);
  /// Whether cover() would have little to bake.
  bool nearlyCovers(const Land& land, const ClipmapLayout& layout) const;

  /// Gives a pass what vista/clipmap.glsl needs.
  void bind(Pass& pass) const;
  /// Gives it what field/shadow-heights.glsl needs, from the level nearest to this spacing.
  void bindShadows(Pass& pass, double spacing) const;

  /// The displaced ground at nodes near the camera, which may be finer than the finest level's.
  Raster<float> read(double spacing, const Rect& nodes) const;

  /// Whether a level has all the vertices of one of its patches.
  bool holds(glm::ivec2 patch, int level) const;
  /// The heights between which that patch lies however it morphs, if they are known.
  std::optional<glm::dvec2> boundsOf(glm::ivec2 patch, int level) const;

private:
  struct Level {
    explicit Level(Gpu& gpu) : field(gpu, false) {}
    FieldCache field;
    WrappingWindow displaced;
    WrappingWindow lit;
    Texture shadows;
    Raster<glm::vec2> bounds;  // the lowest and highest ground in each patch of texels
    Texture drawnBounds;       // the same, on their way to the processor
    Rect unreadBounds;
  };

  Work bake(const Land& land);
  Work displace(Pass pass, CacheKey key);
  Work findBounds(Level& level, int layer, Rect texels);
  void readBounds();
  Work light(Pass pass, CacheKey key);

  Gpu& gpu_;
  ClipmapLayout layout_;
  std::map<int, Level> levels_;
  // These four have a layer for each level, from the finest. vista/clipmap.glsl says what they
  // hold.
  Texture ground_;
  Texture shape_;
  Texture marks_;
  Texture water_;
};

}  // namespace scree
