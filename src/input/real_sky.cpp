#include "scree/input/real_sky.hpp"

#include "scree/base/text.hpp"
#include "scree/io/location.hpp"
#include "scree/scene/almanac.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

LatLon placeOf(const Terrain& terrain, std::string_view where) {
  if (!trim(where).empty()) return parsePlace(where);
  const Shared<Heightmap>& map = terrain.heightmap;
  if (const auto found = map ? locationOf(map->place, map->metres.size) : std::nullopt)
    return *found;
  throw UsageError(
      "a time needs a place{}; give its degrees north and east, as in --where 46.56,7.96",
      map ? fmt::format(", and {} has no CRS that gives one", map->name) : "");
}

}  // namespace

void setRealSky(Scene& scene, std::string_view when, std::string_view where, bool keepsKeys) {
  if (scene.isForeign())
    throw UsageError("'{}' draws a whole picture, and has no sun to set", excerpt(scene.name));
  const std::chrono::sys_seconds moment = parseMoment(when);
  std::map<std::string, double> values = skyControlsAt(moment, placeOf(scene.terrain(), where));
  // Drift has carried the sun round from `azimuth` by now.
  const double drifted = motionOf(scene).sunBearing - scene.number("azimuth");
  values["azimuth"] = glm::mod(values["azimuth"] - drifted, 360.0);
  for (const auto& [control, value] : values) {
    if (!keepsKeys) scene.shared.tracks.erase(control);
    setClamped(scene, control, {value, 0});
  }
}

}  // namespace scree
