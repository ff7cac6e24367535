#include "scree/io/location.hpp"

#include <cmath>

#include <fmt/format.h>
#include <geo_normalize.h>
#include <geo_simpletags.h>
#include <geotiff.h>
#include <geovalues.h>

#include "proj_objects.hpp"
#include "tiff_file.hpp"

namespace scree {
namespace {

/// A GeoTIFF's keys as text that PROJ reads; empty if they name no CRS.
std::string definitionOf(PJ_CONTEXT* context, Crs crs) {
  constexpr size_t kKeySize = 4;  // numbers, as in the header, whose last counts the keys
  if (crs.keys.size() < kKeySize || crs.keys.size() < kKeySize * (crs.keys[3] + 1)) return "";
  const std::unique_ptr<ST_TIFF, void (*)(ST_TIFF*)> tags(ST_Create(), ST_Destroy);
  ST_SetKey(tags.get(), kGeoKeys, static_cast<int>(crs.keys.size()), STT_SHORT, crs.keys.data());
  if (!crs.numbers.empty()) {
    ST_SetKey(tags.get(), kGeoNumbers, static_cast<int>(crs.numbers.size()), STT_DOUBLE,
              crs.numbers.data());
  }
  if (!crs.text.empty()) ST_SetKey(tags.get(), kGeoText, 0, STT_ASCII, crs.text.data());
  const std::unique_ptr<GTIF, void (*)(GTIF*)> keys(GTIFNewSimpleTags(tags.get()), GTIFFree);
  if (!keys) return "";
  GTIFAttachPROJContext(keys.get(), context);
  GTIFDefn found{};
  if (GTIFGetDefn(keys.get(), &found) == 0) return "";
  const int code = found.Model == ModelTypeGeographic ? found.GCS : found.PCS;
  if (code > 0 && code != KvUserDefined) return fmt::format("EPSG:{}", code);
  const std::unique_ptr<char, void (*)(char*)> text(GTIFGetProj4Defn(&found), GTIFFreeMemory);
  return text && *text != '\0' ? fmt::format("{} +type=crs", text.get()) : "";
}

}  // namespace

std::optional<LatLon> locationOf(const Georeference& place, Size size) {
  if (!place.known()) return std::nullopt;
  const ProjContext context = quietContext();
  PJ_CONTEXT* proj = context.get();
  const Crs& given = place.crs;
  const ProjObject crs = owned(
      given.keys.empty() ? proj_create_from_wkt(proj, given.text.c_str(), nullptr, nullptr, nullptr)
                         : proj_create(proj, definitionOf(proj, given).c_str()));
  const ProjObject globe = owned(proj_create(proj, "+proj=longlat +datum=WGS84 +type=crs"));
  if (!crs || !globe) return std::nullopt;
  const ProjObject stated =
      owned(proj_create_crs_to_crs_from_pj(proj, crs.get(), globe.get(), nullptr, nullptr));
  // A grid has east first, whatever order its CRS states.
  const ProjObject eastFirst =
      owned(stated ? proj_normalize_for_visualization(proj, stated.get()) : nullptr);
  if (!eastFirst) return std::nullopt;
  const glm::dvec2 middle = place.first + glm::dvec2(0.5, -0.5) * place.step * glm::dvec2(size - 1);
  const PJ_XY found = proj_trans(eastFirst.get(), PJ_FWD, proj_coord(middle.x, middle.y, 0, 0)).xy;
  if (!std::isfinite(found.x) || !(std::abs(found.y) <= 90)) return std::nullopt;
  return LatLon{found.y, found.x};
}

}  // namespace scree
