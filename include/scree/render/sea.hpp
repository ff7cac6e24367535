#pragma once

#include "scree/render/gpu.hpp"

namespace scree {

/// The look's water, as the engine needs to know it.
class Sea {
public:
  /// How far ripples may move a reflection, in image heights.
  static constexpr glm::dvec2 kRippleReach{0.012, 0.05};

  /// Asks the look, unless nothing that it reads has changed.
  void update(Gpu& gpu, const Scene& scene, glm::dvec2 relief);

  /// Far below all ground, for a dry land.
  double height() const { return height_; }
  bool exists() const { return height_ > -1e5; }
  bool mirrors() const { return mirrors_; }

  /// The pass that lays reflections over the water, with what lib/water.glsl needs.
  void bind(Pass& pass, const Scene& scene, double sampleShare) const;

private:
  PassKey key_;
  double height_ = 0;
  bool mirrors_ = false;
};

}  // namespace scree
