#pragma once

#include <string>

#include "scree/base/georeference.hpp"
#include "scree/base/raster.hpp"

namespace scree {

/// Heights as a file holds them.
struct Elevation {
  std::string name;
  Raster<float> metres;     ///< NaN where there is no data
  glm::dvec2 cell{0};       ///< metres between samples; 0 if the file does not say
  glm::dvec2 codeRange{0};  ///< metres at an integer file's lowest and highest code; else 0, 0
  double step = 0;          ///< metres between neighbouring codes
  Georeference place = {};
};

}  // namespace scree
