#include "scree/export/sidecar.hpp"

#include <array>
#include <regex>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/export/engines.hpp"

namespace scree {
namespace {

/// Where an output's sidecar may be: STEM.json, and then STEM.EXT.json.
std::array<Path, 2> sidecarFilesOf(const Path& output) {
  return {Path(output).replace_extension(".json"), output.string() + ".json"};
}

/// Null unless the file holds Scree's sidecar for that output.
Json sidecarIn(const Path& file, const Path& output) {
  try {
    Json sidecar = parseJson(readText(file, limits::kMebibyte), file.string());
    const bool about = member(sidecar, "generator") == "scree" &&
                       member(sidecar, "file") == output.filename().string();
    return about ? sidecar : Json();
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

Path sidecarFile(const TerrainPlan& plan) {
  const auto [usual, spare] = sidecarFilesOf(plan.output);
  const bool free = !std::filesystem::exists(usual) || !sidecarIn(usual, plan.output).is_null();
  return free ? usual : spare;
}

std::string printSidecar(const TerrainPlan& plan) {
  const glm::dvec2 cell = plan.step * plan.metres;
  const glm::dvec2 side = cell * glm::dvec2(plan.tileSize - 1);
  Json json = {{"generator", "scree"},
               {"file", plan.output.filename().string()},
               {"map", nameOf(plan.map)},
               {"engine", nameOf(plan.engine)},
               {"size", {plan.tileSize.x, plan.tileSize.y}},
               {"tiles", plan.tiles},
               {"rows", plan.southFirst() ? "south first" : "north first"},
               {"cellMetres", {cell.x, cell.y}},
               {"sideMetres", {side.x, side.y}},
               {"rangeMetres", {plan.range->x, plan.range->y}},
               {"seaLevelMetres", plan.seaLevel ? Json(*plan.seaLevel) : Json()},
               {"settings", engineSettings(plan)}};
  if (plan.map == Map::Normal) json["green"] = plan.greenDown() ? "down" : "up";
  return printJson(json);
}

Json sidecarOf(const Path& file) {
  static const std::regex kTile(R"(_x\d+_y\d+$)");
  const std::string world = std::regex_replace(file.stem().string(), kTile, "");
  for (const Path& output :
       {file, Path(file).replace_filename(world + file.extension().string())}) {
    for (const Path& sidecar : sidecarFilesOf(output)) {
      if (Json found = sidecarIn(sidecar, output); !found.is_null()) return found;
    }
  }
  return {};
}

}  // namespace scree
