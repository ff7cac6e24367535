#pragma once

#include "scree/render/atmosphere.hpp"
#include "scree/render/clipmap.hpp"
#include "scree/render/look_ahead.hpp"
#include "scree/render/perspective_view.hpp"

namespace scree {

/// The land to the horizon, under a sky, from an eye that stands on it.
class VistaView : public PerspectiveView {
public:
  explicit VistaView(Gpu& gpu);

  bool isBaked(const Scene& scene, const Frame& frame) override;

private:
  /// The clouds in front of a render target, at a lower resolution in flight.
  struct Clouds {
    Projection projection;
    Texture light;  // its alpha is the share of what lies behind that they hide
    Texture distances;
    Texture spare;  // the air pass reads the target's light and draws to this; then they swap
  };

  Work prepare(const Scene& scene, Frame frame) override;
  void bind(Pass& pass, const Scene& scene) const override;
  void bindScatterShadows(Pass& pass, const ScatterKind& kind) const override;
  std::optional<glm::dvec2> patchHeights(glm::ivec2 patch, int level) const override;
  Rect seaTexels(const Projection& projection) const override;
  ScatterArea scatterArea(const ScatterKind& kind, const Scene& scene, const Frame& frame,
                          double rows) const override;
  Work drawAir(const Scene& scene, Frame frame, RenderTarget& target) override;
  void finish(const Scene& scene, const Frame& frame) override;

  /// A pass that reads the target's depths, and the shadows in the air.
  Pass airPass(const Scene& scene, const char* fragment, const RenderTarget& target) const;
  Work drawClouds(const Scene& scene, Frame frame, const RenderTarget& target, Clouds& clouds);

  Atmosphere atmosphere_;
  Clipmap clipmap_;
  ClipmapLayout layout_;
  LookAhead lookAhead_{gpu_};
  Clouds clouds_;
  Clouds mirroredClouds_;
  KeptImage keptClouds_;
  Texture coarseDepths_;
};

}  // namespace scree
