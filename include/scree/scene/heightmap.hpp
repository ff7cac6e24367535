#pragma once

#include "scree/base/elevation.hpp"
#include "scree/base/shared.hpp"

namespace scree {

/// An imported land, centred on the origin.
struct Heightmap : Elevation {
  double unit = 1;      ///< metres per world unit; a power of two, so dividing by it is exact
  glm::dvec2 range{0};  ///< the lowest and the highest ground, in metres

  bool guessedScale = false;  ///< the file gave no cell size

  /// The heights blurred a little (x) and a lot (y), on a coarser grid. Filters steer by these,
  /// because the steps and noise of the samples themselves would make false gullies.
  Raster<glm::vec2> guide;
  int guideStride = 1;  ///< samples per guide cell

  size_t hash = 0;

  /// From the first sample to the last, in world units.
  glm::dvec2 extent() const { return glm::dvec2(metres.size - 1) * cell / unit; }
};

/// Fills the holes, and chooses a scale if the file gave none.
Shared<Heightmap> makeHeightmap(Elevation elevation);

}  // namespace scree
