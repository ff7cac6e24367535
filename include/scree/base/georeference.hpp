#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

namespace scree {

/// A coordinate reference system, as the three tags of a GeoTIFF hold it. With no keys, the text is
/// the WKT of a .prj file, or empty.
struct Crs {
  std::vector<uint16_t> keys;
  std::vector<double> numbers = {};
  std::string text = {};
};

/// Where a grid lies, in the units of its CRS.
struct Georeference {
  glm::dvec2 first{0};  ///< the north-west sample
  glm::dvec2 step{0};   ///< from one sample to the next, eastward and southward
  Crs crs = {};

  bool known() const { return step.x > 0 && step.y > 0; }
};

}  // namespace scree
