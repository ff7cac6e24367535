#pragma once

#include "scree/render/foreign/pass_runner.hpp"
#include "scree/render/view_renderer.hpp"

namespace scree {

/// Another tool's shader.
class ForeignView : public ViewRenderer {
public:
  ForeignView(Gpu& gpu, bool live) : gpu_(gpu), runner_(gpu, live) {}

  /// Also throws if it needs what Scree lacks.
  void compile(const Scene& scene) override;
  Work draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) override;
  bool isBaked(const Scene& /*scene*/, const Frame& /*frame*/) override { return true; }
  bool accumulates(const Scene& scene, const Frame& frame) const override {
    return frame.samples > 1 || scene.loop > 0;
  }

private:
  Gpu& gpu_;
  PassRunner runner_;
};

}  // namespace scree
