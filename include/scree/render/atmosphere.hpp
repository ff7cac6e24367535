#pragma once

#include "scree/render/cache_key.hpp"
#include "scree/render/gpu.hpp"

namespace scree {

/// The vista's sky and Environment, as small tables that change only with the sun, the air and the
/// palette, and the noise that its clouds are made of.
class Atmosphere {
public:
  explicit Atmosphere(Gpu& gpu) : gpu_(gpu) {}

  Work update(const Scene& scene);

  /// Gives a pass what vista/air.glsl needs, for positions that are measured from `anchor`.
  void bind(Pass& pass, const Scene& scene, glm::dvec2 anchor) const;

private:
  Work bakeNoise();

  Gpu& gpu_;
  CacheKey skyKey_;
  CacheKey key_;  // of the environment, which also follows the camera
  Uniforms environment_;
  Texture sky_;
  Texture weather_;
  Texture billows_;
  bool hasNoise_ = false;
};

}  // namespace scree
