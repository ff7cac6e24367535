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
    const std::string name = output.filename().string();
    const bool about =
        member(sidecar, "file") == name || member(member(sidecar, "maps"), "height") == name;
    return member(sidecar, "generator") == "scree" && about ? sidecar : Json();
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
  const Product& first = plan.products[0];
  Json json = {{"generator", "scree"},
               {"file", plan.output.filename().string()},
               {"map", nameOf(first.map)},
               {"engine", nameOf(plan.engine)},
               {"size", {plan.tileSize.x, plan.tileSize.y}},
               {"tiles", plan.tiles},
               {"edges", plan.butts ? "butt" : "shared"},
               {"rows", plan.southFirst(first) ? "south first" : "north first"},
               {"cellMetres", arrayOf(plan.cellMetres())},
               {"sideMetres", arrayOf(plan.tileMetres())},
               {"rangeMetres", {plan.range->x, plan.range->y}},
               {"seaLevelMetres", plan.seaLevel ? Json(*plan.seaLevel) : Json()},
               {"datumMetres", plan.zero},
               {"settings", engineSettings(plan)}};
  for (const Product& product : plan.products)
    json["maps"][product.name()] = plan.fileOf(product).filename().string();
  if (plan.maps.contains(Map::Normal)) json["green"] = plan.greenDown() ? "down" : "up";
  if (plan.engine == Engine::Unreal && first.isRaw()) json.update(rawDescription(plan));
  return printJson(json);
}

Json rawDescription(const TerrainPlan& plan) {
  return {
      {"width", plan.tileSize.x}, {"height", plan.tileSize.y}, {"bbp", 16}};  // so Unreal spells it
}

Json sidecarOf(const Path& file) {
  static const std::regex kTile(R"(_x\d+_y\d+$)");
  static const std::regex kOfSet("_height$");
  const std::string world = std::regex_replace(file.stem().string(), kTile, "");
  const auto named = [&](const std::string& stem) {
    return Path(file).replace_filename(stem + file.extension().string());
  };
  const Path set = named(std::regex_replace(world, kOfSet, ""));
  for (const auto& [output, stem] :
       {std::pair(file, file), {named(world), named(world)}, {named(world), set}}) {
    for (const Path& sidecar : sidecarFilesOf(stem)) {
      if (Json found = sidecarIn(sidecar, output); !found.is_null()) return found;
    }
  }
  return {};
}

}  // namespace scree
