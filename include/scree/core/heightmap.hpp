#pragma once

#include <string>

#include "scree/core/raster.hpp"
#include "scree/core/shared.hpp"

namespace scree {

/// Heights as a file holds them.
struct Elevation {
  std::string name;
  Raster<float> metres;     ///< NaN where there is no data
  glm::dvec2 cell{0};       ///< metres between samples; 0 if the file does not say
  glm::dvec2 codeRange{0};  ///< metres at an integer file's lowest and highest code; else 0, 0
  double step = 0;          ///< metres between neighbouring codes
};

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
