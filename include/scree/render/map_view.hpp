#pragma once

#include "scree/render/lit_map.hpp"
#include "scree/render/shadow_map.hpp"
#include "scree/render/view_renderer.hpp"

namespace scree {

/// The land from straight above.
class MapView : public ViewRenderer {
public:
  /// It bakes at most `cacheSide` nodes a side at a time. A view that is larger is still drawn, in
  /// parts, but is baked anew each time.
  MapView(Gpu& gpu, int cacheSide)
      : gpu_(gpu),
        cacheSide_(cacheSide),
        field_(gpu, true),
        coarse_(gpu, false),
        shadows_(gpu),
        lit_(gpu) {}

  void compile(const Scene& scene) override;
  Work draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) override;
  bool isBaked(const Scene& scene, const Frame& frame) override;

private:
  Work castShadows(const Scene& scene, const Frame& frame, const Land& land, Footprint ground);

  Gpu& gpu_;
  int cacheSide_;
  FieldCache field_;
  FieldCache coarse_;  // extends beyond the map, for the ground that shades it from outside
  ShadowMap shadows_;
  LitMap lit_;
  Motion motion_;  // of the last frame
};

}  // namespace scree
