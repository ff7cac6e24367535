#pragma once

#include "scree/render/cache_key.hpp"
#include "scree/render/gpu.hpp"

namespace scree {

/// The look's water, as the engine needs to know it.
class Sea {
public:
  /// The height of a sea that is not there. water/sea-height.glsl has the same.
  static constexpr double kNone = -1e6;

  /// Asks the look, unless nothing that it reads has changed.
  void update(Gpu& gpu, const Scene& scene, glm::dvec2 relief);

  double height() const { return height_; }
  bool exists() const { return height_ > kNone; }
  bool mirrors() const { return mirrors_; }

private:
  CacheKey key_;
  double height_ = 0;
  bool mirrors_ = false;
};

}  // namespace scree
