#pragma once

#include <span>

#include "scree/base/raster.hpp"
#include "scree/render/frame.hpp"

namespace scree {

/// An equirectangular picture, resampled from the six faces of a cube. The faces overlap a little,
/// and fade into each other there. A pixel is three channels of colour, and a distance.
class Panorama {
public:
  explicit Panorama(Size size);

  static std::vector<Face> faces();
  /// In pixels, at which the middle of a face is as fine as the panorama.
  int faceSide() const;

  /// Adds what one face shows to a band of whole rows.
  void add(const Face& face, const Raster<glm::vec4>& drawn, const Rect& band);
  std::span<const glm::vec4> rows(const Rect& band) const;

private:
  Raster<glm::vec4> pixels_;
  std::vector<glm::dvec2> bearings_;  // the way that each column looks, as right and ahead
};

/// Takes off the effects that depend on a pixel's place or its neighbours, which would show the
/// faces of a panorama. Returns their names.
std::vector<std::string> dropSpatialEffects(Scene& scene);

}  // namespace scree
