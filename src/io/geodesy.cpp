#include "geodesy.hpp"

#include <map>
#include <span>

#include <geo_normalize.h>
#include <geodesic.h>
#include <geotiff.h>
#include <geovalues.h>
#include <glm/trigonometric.hpp>
#include <proj.h>

#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

using ProjObject = std::unique_ptr<PJ, PJ* (*)(PJ*)>;

ProjObject owned(PJ* object) {
  return {object, proj_destroy};
}

void ignoreMessage(GTIF* /*keys*/, int /*level*/, const char* /*message*/, ...) {}

/// It prints nothing, since every result is checked.
auto quietContext() {
  std::unique_ptr<PJ_CONTEXT, PJ_CONTEXT* (*)(PJ_CONTEXT*)> context(proj_context_create(),
                                                                    proj_context_destroy);
  proj_log_level(context.get(), PJ_LOG_NONE);
  return context;
}

/// Adds what the axes of a CRS measure, or those of its parts.
void addUnitsOf(PJ_CONTEXT* context, const ProjObject& crs, Units& units) {
  const PJ_TYPE type = crs ? proj_get_type(crs.get()) : PJ_TYPE_UNKNOWN;
  if (type == PJ_TYPE_BOUND_CRS)
    return addUnitsOf(context, owned(proj_get_source_crs(context, crs.get())), units);
  for (int part = 0; type == PJ_TYPE_COMPOUND_CRS && part < 2; ++part)
    addUnitsOf(context, owned(proj_crs_get_sub_crs(context, crs.get(), part)), units);
  const ProjObject axes = owned(crs ? proj_crs_get_coordinate_system(context, crs.get()) : nullptr);
  double factor = 0;
  if (!axes || proj_cs_get_axis_info(context, axes.get(), 0, nullptr, nullptr, nullptr, &factor,
                                     nullptr, nullptr, nullptr) == 0)
    return;
  if (type == PJ_TYPE_VERTICAL_CRS) {
    units.height = factor;
  } else if (type == PJ_TYPE_GEOGRAPHIC_2D_CRS || type == PJ_TYPE_GEOGRAPHIC_3D_CRS) {
    units.degrees = glm::degrees(factor);
  } else {
    units.metres = factor;
  }
}

}  // namespace

Units unitsOfGeoTiff(TIFF* tiff) {
  const auto context = quietContext();
  const std::unique_ptr<GTIF, void (*)(GTIF*)> keys(GTIFNewEx(tiff, ignoreMessage, nullptr),
                                                    GTIFFree);
  if (!keys) throw Error("its GeoTIFF keys are damaged");
  GTIFAttachPROJContext(keys.get(), context.get());
  Units units;
  GTIFDefn crs{};
  if (GTIFGetDefn(keys.get(), &crs) != 0) {
    if (crs.Model == ModelTypeGeographic) units.degrees = crs.UOMAngleInDegrees;
    if (crs.UOMLengthInMeters > 0) units.metres = crs.UOMLengthInMeters;
  }
  uint16_t code = 0;
  double metres = 0;
  if (GTIFKeyGetSHORT(keys.get(), VerticalCSTypeGeoKey, &code, 0, 1) != 0) {
    Units vertical;
    addUnitsOf(context.get(),
               owned(proj_create(context.get(), fmt::format("EPSG:{}", code).c_str())), vertical);
    units.height = vertical.height.value_or(1);
  }
  if (GTIFKeyGetSHORT(keys.get(), VerticalUnitsGeoKey, &code, 0, 1) != 0 &&
      GTIFGetUOMLengthInfoEx(context.get(), code, nullptr, &metres) != 0)
    units.height = metres;
  return units;
}

Units unitsBeside(const HeightmapFile& file) {
  Units units;
  const auto path = file.companion({".prj"});
  if (!path) return units;
  const auto context = quietContext();
  const std::string text = readText(*path, limits::kMebibyte);
  const ProjObject crs =
      owned(proj_create_from_wkt(context.get(), text.c_str(), nullptr, nullptr, nullptr));
  if (!crs && !file.hints.cell)
    throw Error(
        "{} is not WKT; give the cells' metres with --cell, and any unit of height with "
        "--height-unit",
        path->filename().string());
  addUnitsOf(context.get(), crs, units);
  return units;
}

std::optional<double> metresIn(std::string_view unit) {
  static const std::map<std::string, std::string> kSpellings = {
      {"meter", "m"}, {"meters", "m"}, {"metres", "m"}, {"feet", "ft"}, {"ftus", "us-ft"}};
  if (const auto found = kSpellings.find(lowerCase(unit)); found != kSpellings.end())
    unit = found->second;
  int count = 0;
  const std::unique_ptr<PROJ_UNIT_INFO*, void (*)(PROJ_UNIT_INFO**)> known(
      proj_get_units_from_database(quietContext().get(), "EPSG", "linear", 0, &count),
      proj_unit_list_destroy);
  for (const PROJ_UNIT_INFO* each : std::span(known.get(), count)) {
    if (sameName(each->name, unit) ||
        (each->proj_short_name != nullptr && sameName(each->proj_short_name, unit)))
      return each->conv_factor;
  }
  return std::nullopt;
}

glm::dvec2 cellMetres(const Georeference& place, Size size, const Units& units) {
  if (units.degrees == 0) return place.step * units.metres;
  constexpr double kNearPole = 87;  // degrees, past which cells would be slivers
  const glm::dvec2 step = place.step * units.degrees;
  const double latitude =
      glm::clamp(place.first.y * units.degrees - step.y * (size.y - 1) / 2, -kNearPole, kNearPole);
  geod_geodesic earth{};
  geod_init(&earth, 6378137, 1 / 298.257223563);  // WGS 84
  glm::dvec2 metres(0);
  geod_inverse(&earth, latitude, 0, latitude, step.x, &metres.x, nullptr, nullptr);
  geod_inverse(&earth, latitude - step.y / 2, 0, latitude + step.y / 2, 0, &metres.y, nullptr,
               nullptr);
  return metres;
}

Crs wgs84() {
  return {{1, 1, 0, 2, GTModelTypeGeoKey, 0, 1, ModelTypeGeographic, GeographicTypeGeoKey, 0, 1,
           GCS_WGS_84}};
}

}  // namespace scree
