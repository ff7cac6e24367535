#pragma once

#include "scree/render/shot.hpp"
#include "scree/render/view_renderer.hpp"

namespace scree {

/// Finds the orbit view's block along each pixel's ray.
class BlockRays {
public:
  explicit BlockRays(Gpu& gpu) : gpu_(gpu) {}

  /// Fills distances(), and the shot's depth. `pass` has what lib/block-march.glsl reads.
  /// If `hasty`, beams a few pixels wide cross the open air for the rays, and strides are longer.
  /// That can shave the top off a thin ridge.
  Work trace(const Scene& scene, Pass pass, const Shot& shot, bool hasty);

  /// As stages/orbit/march.glsl leaves them.
  const Texture& distances() const { return distances_; }

private:
  Gpu& gpu_;
  Texture beams_;
  Texture starts_;
  Texture distances_;
};

}  // namespace scree
