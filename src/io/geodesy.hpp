#pragma once

#include <tiffio.h>

#include "readers.hpp"

/// What a file's coordinates and heights measure. libgeotiff and PROJ know; this only asks them.
namespace scree {

struct Units {
  double metres = 1;                  ///< in a unit of a projected CRS
  double degrees = 0;                 ///< in a unit of a geographic CRS; 0 for any other
  std::optional<double> height = {};  ///< in metres, if the CRS has a vertical part
};

Units unitsOfGeoTiff(TIFF* tiff);

/// From the .prj file beside it, if there is one.
Units unitsBeside(const HeightmapFile& file);

/// The metres in a unit with such a name as "ft" or "US survey foot".
std::optional<double> metresIn(std::string_view unit);

/// Metres between samples, in the middle of a grid.
glm::dvec2 cellMetres(const Georeference& place, Size size, const Units& units);

Crs wgs84();

}  // namespace scree
