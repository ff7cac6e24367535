#pragma once

#include <tiffio.h>

#include "readers.hpp"

/// What a file's coordinates and heights measure. libgeotiff and PROJ know; this only asks them.
namespace scree {

constexpr glm::dvec2 kEarthRadii(6378137, 6378137 * (1 - 1 / 298.257223563));  // WGS 84

struct Units {
  double metres = 1;                  ///< in a unit of a projected CRS
  double degrees = 0;                 ///< in a unit of a geographic CRS; 0 for any other
  std::optional<double> height = {};  ///< in metres, if the CRS has a vertical part
  glm::dvec2 radii = kEarthRadii;  ///< of a geographic CRS's planet: at the equator, and at a pole
};

/// Warns of a unit whose code cannot be looked up, unless a hint gives that unit.
Units unitsOfGeoTiff(TIFF* tiff, const HeightmapFile& file);

/// From the .prj file beside it, if there is one.
Units unitsBeside(const HeightmapFile& file);

/// The metres in a unit of the heights. With none stated that is 1, with a warning if the cells
/// have another unit.
double heightUnitOf(const Units& units, const HeightmapFile& file);

/// The metres in a unit with such a name as "ft" or "US survey foot". Throws for an unknown one.
double metresIn(std::string_view unit);

/// Metres between samples, in the middle of a grid.
glm::dvec2 cellMetres(const Georeference& place, Size size, const Units& units);

Crs wgs84();

}  // namespace scree
