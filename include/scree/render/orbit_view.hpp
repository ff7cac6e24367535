#pragma once

#include "scree/render/perspective_view.hpp"
#include "scree/render/shadow_map.hpp"

namespace scree {

/// The land cut to a square block, in front of the look's backdrop.
class OrbitView : public PerspectiveView {
public:
  explicit OrbitView(Gpu& gpu);

  bool isBaked(const Scene& scene, const Frame& frame) override;

private:
  Work prepare(const Scene& scene, Frame frame) override;
  void bind(Pass& pass, const Scene& scene) const override;
  std::optional<glm::dvec2> patchHeights(glm::ivec2 patch, int level) const override;
  bool isFlooded(const glm::vec4& patch) const override;
  Rect seaTexels(const Projection& projection) const override;
  ScatterArea scatterArea(const ScatterKind& kind, const Scene& scene, const Frame& frame,
                          double rows) const override;
  Work drawBackground(const Scene& scene, RenderTarget& target,
                      std::vector<glm::vec4> patches) override;

  /// Finds the block's coarse heights, by which the camera frames it.
  Work measureBlock();
  MeshLayout meshLayout(const Frame& frame, const Camera& camera, glm::dvec2 anchor) const;
  /// The ground that one of the mesh's patches covers.
  Footprint footprintOf(const glm::vec4& patch) const;
  /// The patches along the sides that face the eye, as instances for orbit/side.vert.
  std::vector<glm::vec4> sideStrips(const std::vector<glm::vec4>& patches) const;

  FieldCache field_;
  ShadowMap shadows_;
  IndexMesh strip_;
  Footprint block_;
  Texture extent_;
  Raster<float> lows_;  // the lowest ground in each cell of a coarse grid over the block
  bool glossySea_ = false;
  CacheKey measuredKey_;
};

}  // namespace scree
