#pragma once

#include "scree/base/raster.hpp"
#include "scree/render/land.hpp"

namespace scree {

/// Lifts a flying eye over the trees and ridges around it, well before it comes to them. The eye
/// rides as the lowest point of a ball would, rolling over their tops, so its height is a smooth
/// function of its place, whichever way it faces.
class LookAhead {
public:
  explicit LookAhead(Gpu& gpu) : gpu_(gpu) {}

  /// Measures the land around the eye, unless it has that already or the eye is at rest.
  Work update(const Scene& scene, const Land& land, double seaHeight);

  /// The height for an eye that would otherwise be at `standing`, in world units.
  double lifted(const Scene& scene, double standing) const;

private:
  Gpu& gpu_;
  CacheKey key_;
  Rect nodes_;
  Raster<float> tops_;  // of the ground, the sea or the trees, at those nodes
};

}  // namespace scree
