#pragma once

#include "scree/render/block_rays.hpp"
#include "scree/render/forest.hpp"
#include "scree/render/sea.hpp"
#include "scree/render/shadow_map.hpp"
#include "scree/render/view_renderer.hpp"

namespace scree {

/// The land as a block, found by marching rays through the cache.
class OrbitView : public ViewRenderer {
public:
  explicit OrbitView(Gpu& gpu)
      : gpu_(gpu), field_(gpu, true), shadows_(gpu), forest_(gpu), rays_(gpu) {}

  void compile(const Scene& scene) override;
  Work draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) override;
  bool isBaked(const Scene& scene, const Frame& frame) override;

private:
  /// A rectangle in block space: its middle, and from there to two of its edges.
  struct Face {
    glm::dvec3 middle, across, along;
  };

  Work measureBlock(Footprint ground);
  /// What every pass of a frame reads.
  Pass sharedPass(const Scene& scene, const Frame& frame) const;
  Work drawBlock(const Scene& scene, Pass pass);
  Work drawWater(const Scene& scene, Pass pass, double sampleShare);
  /// `depth` is a factor on the face's distance, as the depth test sees it.
  Work drawFace(const Scene& scene, Pass pass, Face face, double depth);

  Gpu& gpu_;
  FieldCache field_;
  ShadowMap shadows_;
  Forest forest_;
  BlockRays rays_;
  Sea sea_;
  Shot shot_;
  IndexMesh quad_{{0, 1, 2, 2, 1, 3}};
  Texture extent_;
  double crag_ = 0;
  Value blockKey_{0};
};

}  // namespace scree
