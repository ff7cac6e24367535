#pragma once

#include <map>

#include "scree/render/clipmap_layout.hpp"
#include "scree/render/forest.hpp"

namespace scree {

/// The vista's baked ground, after Losasso and Hoppe's geometry clipmaps. Each level is baked, then
/// dressed with the look's crags and trees, and then lit. Flight redoes only the edges.
class Clipmap {
public:
  explicit Clipmap(Gpu& gpu) : gpu_(gpu) {}

  /// The forest must cover the finer levels already. It may be abandoned at any pause.
  Work cover(const Scene& scene, const Land& land, glm::dvec2 relief, const Forest& forest,
             ClipmapLayout layout);
  /// Whether cover() would have little to bake.
  bool nearlyCovers(const Land& land, const ClipmapLayout& layout) const;

  /// Gives a pass what lib/clipmap.glsl needs.
  void bind(Pass& pass) const;
  /// And the shadows of the level nearest to this spacing, as lib/shadow.glsl reads them.
  void bindShadows(Pass& pass, double spacing) const;

  /// The dressed ground at nodes near the camera.
  Raster<float> read(double spacing, const Rect& nodes) const;

  /// The heights between which the mesh of a level lies in one of its patches, however it morphs.
  std::optional<glm::dvec2> boundsOf(glm::ivec2 patch, int level) const;

private:
  struct Level {
    explicit Level(Gpu& gpu) : field(gpu, false) {}
    FieldCache field;
    int64_t revision = 0;  // of the field that was dressed
    Texture shadows;
    Raster<glm::vec2> bounds;  // of each patch; it wraps as the textures do
    Rect dressed;
    Rect lit;
  };

  Work bake(const Land& land);
  Work dress(Pass pass, const Forest& forest);
  Work measure(Level& level, int layer, Rect texels);
  Work light(Pass pass);

  Gpu& gpu_;
  ClipmapLayout layout_;
  std::map<int, Level> levels_;
  // A layer for each level, from the finest.
  Texture ground_;
  Texture shape_;
  Texture marks_;
  Texture water_;
  Texture bounds_;
  PassKey dressKey_;
  PassKey lightKey_;
};

}  // namespace scree
