#pragma once

#include "scree/render/atmosphere.hpp"
#include "scree/render/clipmap.hpp"
#include "scree/render/sea.hpp"
#include "scree/render/terrain_mesh.hpp"
#include "scree/render/view_renderer.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

/// The land to the horizon, from an eye that stands on it. Triangles find each pixel's depth, and
/// then the sky, the land, the water and the trees are each shaded where they show.
class VistaView : public ViewRenderer {
public:
  explicit VistaView(Gpu& gpu)
      : gpu_(gpu), atmosphere_(gpu), forestFloor_(gpu, false), forest_(gpu), clipmap_(gpu) {}

  void compile(const Scene& scene) override;
  Work draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) override;
  bool isBaked(const Scene& scene, const Frame& frame) override;

private:
  /// A shot, and the textures that it is made through.
  struct Take {
    Shot shot;
    Shot sky;  // at a lower resolution
    Texture depths;
  };

  Work bake(const Scene& scene, Frame frame);
  Pass passOf(const Scene& scene, const Recipe& recipe) const;
  /// Each draws its part of a take whose shot has been aimed. `coarseness` is the sky's, and `wet`
  /// holds the texels that may show water.
  Work drawMesh(const Scene& scene, Take& take, ClipmapLayout layout);
  Work markWater(const Scene& scene, Rect wet);
  Work drawLand(const Scene& scene, const Take& take);
  Work drawClouds(const Scene& scene, Take& take, int coarseness, Value march);
  Work drawSky(const Scene& scene, const Take& take);
  Work drawMirror(const Scene& scene, Frame frame, int sample);
  Work drawWater(const Scene& scene, Frame frame, int sample, Rect water);
  Work drawTrees(const Scene& scene, const Take& take, double share);
  void keepSight(const Frame& frame);

  Gpu& gpu_;
  Atmosphere atmosphere_;
  FieldCache forestFloor_;
  Forest forest_;
  Clipmap clipmap_;
  TerrainMesh mesh_;
  Take direct_;
  Take mirror_;
  Texture hidesBed_;  // 1 where the water is too deep for its bed to show
  Texture coarseDepths_;
  std::optional<Motion> cloudsAt_;  // where they were drawn from, if a flight may keep them
  std::optional<Motion> mirrorAt_;
  std::optional<Motion> frameAt_;
  int turn_ = 0;

  // Of the frame in hand.
  Land land_;
  ClipmapLayout layout_;
  glm::dvec2 relief_{0};
  glm::dvec2 heights_{0};  // that all ground is taken to lie within
  Sea sea_;
};

}  // namespace scree
