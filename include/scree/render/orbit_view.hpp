#pragma once

#include "scree/render/forest.hpp"
#include "scree/render/sea.hpp"
#include "scree/render/shadow_map.hpp"
#include "scree/render/view_renderer.hpp"

namespace scree {

/// The land as a block, found by marching rays through the cache.
class OrbitView : public ViewRenderer {
public:
  explicit OrbitView(Gpu& gpu) : gpu_(gpu), field_(gpu, true), shadows_(gpu), forest_(gpu) {}

  void compile(const Scene& scene) override;
  Work draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) override;
  bool isBaked(const Scene& scene, const Frame& frame) override;

private:
  Work measureBlock(Footprint ground);
  Pass passOf(const Scene& scene, const Frame& frame, const Recipe& recipe) const;

  Gpu& gpu_;
  FieldCache field_;
  ShadowMap shadows_;
  Forest forest_;
  Sea sea_;
  Shot shot_;
  Texture extent_;
  double crag_ = 0;
  Value blockKey_{0};
};

}  // namespace scree
