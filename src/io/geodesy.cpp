#include "geodesy.hpp"

#include <map>
#include <span>

#include <geo_normalize.h>
#include <geodesic.h>
#include <geotiff.h>
#include <geovalues.h>
#include <glm/trigonometric.hpp>
#include <proj.h>

#include "proj_objects.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

void ignoreMessage(GTIF* /*keys*/, int /*level*/, const char* /*message*/, ...) {}

/// Why a code or a name of a unit was not found.
const char* lookupFailure(PJ_CONTEXT* context) {
  return proj_context_get_database_path(context) == nullptr
             ? "cannot be looked up without PROJ's database, proj.db (see PROJ_DATA)"
             : "PROJ does not know";
}

/// All of the Earth's ellipsoids count as WGS 84: their cells differ by millimetres.
void setRadii(Units& units, glm::dvec2 radii) {
  constexpr double kSamePlanet = 0.01;  // of the radius
  if (radii.x > 0 && radii.y > 0 && std::abs(radii.x / kEarthRadii.x - 1) > kSamePlanet)
    units.radii = radii;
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
    glm::dvec2 radii(0);
    if (const ProjObject ellipsoid = owned(proj_get_ellipsoid(context, crs.get())))
      proj_ellipsoid_get_parameters(context, ellipsoid.get(), &radii.x, &radii.y, nullptr, nullptr);
    setRadii(units, radii);
  } else {
    units.metres = factor;
  }
}

/// Empty if the key is missing.
std::optional<uint16_t> codeOf(GTIF* keys, geokey_t key) {
  uint16_t code = 0;
  return GTIFKeyGetSHORT(keys, key, &code, 0, 1) != 0 ? std::optional(code) : std::nullopt;
}

/// The metres in a unit of height, by the key for that unit or else by the vertical CRS.
std::optional<double> verticalUnit(PJ_CONTEXT* context, GTIF* keys, const HeightmapFile& file) {
  const auto unit = codeOf(keys, VerticalUnitsGeoKey);
  const auto crs = codeOf(keys, VerticalCSTypeGeoKey);
  double metres = 0;
  if (unit && GTIFGetUOMLengthInfoEx(context, *unit, nullptr, &metres) != 0) return metres;
  Units vertical;
  const ProjObject found =
      owned(crs ? proj_create(context, fmt::format("EPSG:{}", *crs).c_str()) : nullptr);
  addUnitsOf(context, found, vertical);
  if ((unit || crs) && !found && !file.hints.heightUnit) {
    file.warn(
        fmt::format("gives the unit of its heights by the code {}, which {}, so they are taken as "
                    "metres; --height-unit sets it",
                    unit ? *unit : *crs, lookupFailure(context)));
  }
  return crs ? std::optional(vertical.height.value_or(1)) : std::nullopt;
}

}  // namespace

Units unitsOfGeoTiff(TIFF* tiff, const HeightmapFile& file) {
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
    setRadii(units, {crs.SemiMajor, crs.SemiMinor});
    if (crs.PCS != KvUserDefined && crs.UOMLength == KvUserDefined && units.metres == 1 &&
        !file.hints.cell) {
      file.warn(
          fmt::format("gives the unit of its cells by the code {}, which {}, so they are taken as "
                      "metres; --cell sets them",
                      static_cast<uint16_t>(crs.PCS), lookupFailure(context.get())));
    }
  }
  units.height = verticalUnit(context.get(), keys.get(), file);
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

double heightUnitOf(const Units& units, const HeightmapFile& file) {
  if (!units.height && units.degrees == 0 && units.metres != 1 && file.sidecar.is_null()) {
    file.warn(fmt::format(
        "measures its cells in units of {0:.7g} m but gives none for its heights, so those are "
        "taken as metres; if they are in the same unit, add --height-unit {0:.7g}",
        units.metres));
  }
  return units.height.value_or(1);
}

double metresIn(std::string_view unit) {
  static const std::map<std::string, std::string> kSpellings = {
      {"meter", "m"}, {"meters", "m"}, {"metres", "m"}, {"feet", "ft"}, {"ftus", "us-ft"}};
  if (const auto found = kSpellings.find(lowerCase(unit)); found != kSpellings.end())
    unit = found->second;
  const auto context = quietContext();
  int count = 0;
  const std::unique_ptr<PROJ_UNIT_INFO*, void (*)(PROJ_UNIT_INFO**)> known(
      proj_get_units_from_database(context.get(), "EPSG", "linear", 0, &count),
      proj_unit_list_destroy);
  for (const PROJ_UNIT_INFO* each : std::span(known.get(), count)) {
    if (sameName(each->name, unit) ||
        (each->proj_short_name != nullptr && sameName(each->proj_short_name, unit)))
      return each->conv_factor;
  }
  throw Error("its heights are in '{}', which {}; give the metres in one with --height-unit", unit,
              lookupFailure(context.get()));
}

glm::dvec2 cellMetres(const Georeference& place, Size size, const Units& units) {
  if (units.degrees == 0) return place.step * units.metres;
  constexpr double kNearPole = 87;  // degrees, past which cells would be slivers
  const glm::dvec2 step = place.step * units.degrees;
  const double latitude =
      glm::clamp(place.first.y * units.degrees - step.y * (size.y - 1) / 2, -kNearPole, kNearPole);
  geod_geodesic planet{};
  geod_init(&planet, units.radii.x, 1 - units.radii.y / units.radii.x);
  glm::dvec2 metres(0);
  geod_inverse(&planet, latitude, 0, latitude, step.x, &metres.x, nullptr, nullptr);
  geod_inverse(&planet, latitude - step.y / 2, 0, latitude + step.y / 2, 0, &metres.y, nullptr,
               nullptr);
  return metres;
}

Crs wgs84() {
  return {{1, 1, 0, 2, GTModelTypeGeoKey, 0, 1, ModelTypeGeographic, GeographicTypeGeoKey, 0, 1,
           GCS_WGS_84}};
}

}  // namespace scree
