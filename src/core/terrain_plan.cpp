#include "scree/core/terrain_plan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <regex>

#include "scree/core/files.hpp"
#include "scree/core/json.hpp"
#include "scree/core/limits.hpp"
#include "scree/core/motion.hpp"
#include "scree/core/text.hpp"

namespace scree {
namespace {

size_t indexOfName(const char* what, std::string_view name, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, lowerCase(trim(name)));
  if (found == names.end()) throw UsageError("{}", unknownName(what, name, names));
  return found - names.begin();
}

/// Where an output's notes may be: STEM.json, and then STEM.EXT.json.
std::array<Path, 2> notesFilesOf(const Path& output) {
  return {Path(output).replace_extension(".json"), output.string() + ".json"};
}

/// Null unless the file holds Scree's notes on that output.
Json notesIn(const Path& file, const Path& output) {
  try {
    Json notes = parseJson(readText(file, limits::kMebibyte), file.string());
    const bool about = member(notes, "generator") == "scree" &&
                       member(notes, "file") == output.filename().string();
    return about ? notes : Json();
  } catch (const Error&) {
    return {};
  }
}

/// What is wrong with a size for an engine, if anything.
std::string sizeAdvice(Engine engine, Size size) {
  const auto powerOfTwo = [&](int side) {
    return size.x == size.y && std::has_single_bit(static_cast<unsigned>(side));
  };
  constexpr std::array kUnrealSides = {127, 253, 505, 1009, 2017, 4033, 8129};
  if (engine == Engine::Unreal &&
      (size.x != size.y || std::ranges::count(kUnrealSides, size.x) == 0)) {
    return "Unreal pads or crops any size but 127, 253, 505, 1009, 2017, 4033 or 8129";
  }
  if (engine == Engine::Unity && (!powerOfTwo(size.x - 1) || size.x > 4097)) {
    return "Unity takes squares of a power of two plus one, up to 4097";
  }
  return engine == Engine::Godot && !powerOfTwo(size.x)
             ? "Terrain3D's regions are squares of a power of two"
             : "";
}

/// The numbers to type into the engine, under the names that it gives them.
Json engineSettings(const TerrainPlan& plan) {
  const glm::dvec2 cell = plan.step * plan.metres;
  const glm::dvec2 side = cell * glm::dvec2(plan.tileSize - 1);
  const double low = plan.range->x;
  const double span = plan.range->y - low;
  Json settings = Json::object();
  if (plan.map != Map::Height || plan.isMesh()) return settings;
  if (plan.engine == Engine::Unreal) {
    // Centimetres. A Z scale of 100 spans 512 m, and code 32768 is at the actor's own height.
    settings = {{"Scale X", 100 * cell.x},
                {"Scale Y", 100 * cell.y},
                {"Scale Z", span * 100 / 512},
                {"Location Z", 100 * (low + span * 32768 / 65535)}};
  } else if (plan.engine == Engine::Unity) {
    settings = {{"Depth", "Bit 16"},
                {"Resolution", plan.tileSize.x},
                {"Byte Order", "Windows"},
                {"Flip Vertically", false},
                {"Terrain Size", {side.x, span, side.y}},
                {"Position Y", low}};
  } else if (plan.engine == Engine::Godot) {
    settings = {{"Vertex Spacing", cell.x}};
    if (plan.isSixteenBit()) {
      settings["R16 Range"] = {low, low + span};
      settings["R16 Size"] = {plan.tileSize.x, plan.tileSize.y};
    }
  } else if (plan.engine == Engine::Blender) {
    settings = {{"Plane Size", {side.x, side.y}},
                {"Color Space", "Non-Color"},
                {"Extension", "Extend"},
                {"Midlevel", 0},
                {"Strength", 1}};
  }
  return settings;
}

}  // namespace

const std::vector<std::string>& mapNames() {
  static const std::vector<std::string> kNames = {"height", "normal", "albedo", "occlusion",
                                                  "slope",  "ridges", "splat"};
  return kNames;
}

const std::vector<std::string>& engineNames() {
  static const std::vector<std::string> kNames = {"none", "unreal", "unity", "godot", "blender"};
  return kNames;
}

Map parseMap(std::string_view name) {
  return static_cast<Map>(indexOfName("map", name, mapNames()));
}

Engine parseEngine(std::string_view name) {
  return static_cast<Engine>(indexOfName("engine", name, engineNames()));
}

int channelsOf(Map map) {
  if (map == Map::Splat) return 4;
  return map == Map::Normal || map == Map::Albedo ? 3 : 1;
}

std::vector<std::string> extensionsFor(Map map, Engine engine) {
  if (map != Map::Height) return {".png", ".exr", ".tif", ".tiff"};
  switch (engine) {
    case Engine::Unreal:
      return {".png", ".r16", ".raw", ".glb"};
    case Engine::Unity:
      return {".raw", ".r16", ".glb"};
    case Engine::Godot:
      return {".exr", ".r16", ".raw", ".glb"};
    case Engine::Blender:
      return {".glb", ".exr", ".tif", ".tiff"};
    default:
      return {".png", ".r16", ".raw", ".exr", ".tif", ".tiff", ".glb"};
  }
}

Size usualSize(const Scene& scene, Engine engine, bool mesh) {
  if (engine == Engine::Unreal && !mesh) return Size(2017);
  if (engine == Engine::Godot && !mesh) return Size(2048);
  if (engine == Engine::None && scene.heightmap && !mesh) return scene.heightmap->metres.size;
  return Size(mesh ? 513 : 2049);
}

TerrainPlan::TerrainPlan(const Scene& scene, const TerrainRequest& request, Warnings& warnings)
    : TerrainRequest(request), metres(scene.number("metres")) {
  if (!scene.isTerrain())
    throw UsageError("{} draws a picture and has no heights to export", scene.picture.shader->name);
  const std::vector<std::string> extensions = extensionsFor(map, engine);
  if (!output.has_extension()) output += extensions.front();
  if (std::ranges::count(extensions, extensionOf(output)) == 0) {
    throw UsageError(
        "cannot export {}{} as '{}'; use {}", mapNames()[static_cast<size_t>(map)],
        engine == Engine::None ? "" : " for " + engineNames()[static_cast<size_t>(engine)],
        output.extension().string(), join(extensions, ", "));
  }
  if (tile && !Rect::ofSize(Size(tiles)).contains({*tile, *tile + 1})) {
    throw UsageError("tile {},{} is out of range: with --tiles {} each runs from 0 to {}", tile->x,
                     tile->y, tiles, tiles - 1);
  }
  if (range && range->x >= range->y)
    throw UsageError("range takes MIN,MAX in metres, the lower first");
  tileSize = size.value_or(usualSize(scene, engine, isMesh()));
  if (isMesh() && std::max(tileSize.x, tileSize.y) > limits::kMeshSide) {
    throw UsageError("a mesh is sampled at most {} a side; use --tiles for more",
                     limits::kMeshSide);
  }
  if (const std::string problem = sizeAdvice(engine, tileSize);
      !problem.empty() && map == Map::Height && !isMesh()) {
    warnings.push_back(problem);
  }

  const glm::dvec2 cells((tileSize - 1) * tiles);
  step = glm::dvec2(scene.number("scale") / cells.y);
  // At its own size, a heightmap whose cells are not square is sampled on those cells.
  if (const auto& file = scene.heightmap; file && file->metres.size == Size(cells) + 1)
    step.x *= file->cell.x / file->cell.y;
  origin = motionOf(scene).middle - step * cells / 2.0;
}

bool TerrainPlan::isMesh() const {
  return extensionOf(output) == ".glb";
}

bool TerrainPlan::isSixteenBit() const {
  const std::string extension = extensionOf(output);
  return map == Map::Height && (extension == ".png" || extension == ".r16" || extension == ".raw");
}

bool TerrainPlan::southFirst() const {
  return engine == Engine::Unity && isSixteenBit();
}

std::vector<glm::ivec2> TerrainPlan::wanted() const {
  if (tile) return {*tile};
  std::vector<glm::ivec2> all(static_cast<size_t>(tiles) * tiles);
  for (int i = 0; i < tiles * tiles; ++i) all[i] = {i % tiles, i / tiles};
  return all;
}

Rect TerrainPlan::nodesOf(glm::ivec2 index) const {
  return Rect::ofSize(tileSize).moved(Size(index.x, tiles - 1 - index.y) * (tileSize - 1));
}

Path TerrainPlan::fileOf(glm::ivec2 index) const {
  if (tiles == 1 && !tile) return output;
  return Path(output).replace_filename(fmt::format("{}_x{}_y{}{}", output.stem().string(), index.x,
                                                   index.y, output.extension().string()));
}

Path TerrainPlan::notesFile() const {
  const auto [usual, spare] = notesFilesOf(output);
  const bool free = !std::filesystem::exists(usual) || !notesIn(usual, output).is_null();
  return free ? usual : spare;
}

std::string TerrainPlan::notes() const {
  const glm::dvec2 cell = step * metres;
  const glm::dvec2 side = cell * glm::dvec2(tileSize - 1);
  Json json = {{"generator", "scree"},
               {"file", output.filename().string()},
               {"map", mapNames()[static_cast<size_t>(map)]},
               {"engine", engineNames()[static_cast<size_t>(engine)]},
               {"size", {tileSize.x, tileSize.y}},
               {"tiles", tiles},
               {"rows", southFirst() ? "south first" : "north first"},
               {"cellMetres", {cell.x, cell.y}},
               {"sideMetres", {side.x, side.y}},
               {"rangeMetres", {range->x, range->y}},
               {"settings", engineSettings(*this)}};
  if (map == Map::Normal) json["green"] = greenDown() ? "down" : "up";
  return printJson(json);
}

Json exportNotesOf(const Path& file) {
  static const std::regex kTile(R"(_x\d+_y\d+$)");
  const std::string world = std::regex_replace(file.stem().string(), kTile, "");
  for (const Path& output :
       {file, Path(file).replace_filename(world + file.extension().string())}) {
    for (const Path& notes : notesFilesOf(output)) {
      if (Json found = notesIn(notes, output); !found.is_null()) return found;
    }
  }
  return {};
}

std::string TerrainPlan::advice() const {
  const glm::dvec2 side = step * metres * glm::dvec2(tileSize - 1);
  std::string text = fmt::format("{} x {} samples over {:.6g} x {:.6g} m{}", tileSize.x, tileSize.y,
                                 side.x, side.y, tiles > 1 ? " in each tile" : "");
  if (isSixteenBit())
    text += fmt::format("; 0 is {:.7g} m and 65535 is {:.7g} m", range->x, range->y);
  const Json settings = engineSettings(*this);
  for (const auto& setting : settings.items()) {
    std::vector<std::string> values = split(plainText(setting.value()), ',');
    for (std::string& value : values) {
      if (const auto number = parseNumber(value)) value = fmt::format("{:.7g}", *number);
    }
    text += fmt::format("\n  {}: {}", setting.key(), join(values, ", "));
  }
  return text;
}

}  // namespace scree
