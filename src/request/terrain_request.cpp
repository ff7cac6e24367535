#include "scree/request/terrain_request.hpp"

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

const std::vector<std::string>& mapNames() {
  static const std::vector<std::string> kNames = {"height", "normal",    "albedo", "occlusion",
                                                  "slope",  "ridges",    "splat",  "water",
                                                  "flow",   "curvature", "trees",  "albedo-linear"};
  return kNames;
}

const std::vector<std::string>& engineNames() {
  static const std::vector<std::string> kNames = {"none", "unreal", "unity", "godot", "blender"};
  return kNames;
}

std::set<Map> parseMaps(std::string_view list) {
  std::set<Map> maps;
  for (const std::string& name : split(list, ',')) {
    if (sameName(name, "all")) {
      for (int i = 0; i < static_cast<int>(Map::AlbedoLinear); ++i)
        maps.insert(static_cast<Map>(i));
    } else {
      maps.insert(static_cast<Map>(indexOfName("map", name, mapNames())));
    }
  }
  if (maps.empty()) throw UsageError("--map takes names with commas between, or all");
  return maps;
}

Engine parseEngine(std::string_view name) {
  return static_cast<Engine>(indexOfName("engine", name, engineNames()));
}

int channelsOf(Map map) {
  if (map == Map::Splat) return 4;
  return map == Map::Normal || map == Map::Albedo || map == Map::AlbedoLinear ? 3 : 1;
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
  if (engine == Engine::None && scene.terrain().heightmap && !mesh)
    return scene.terrain().heightmap->metres.size;
  return Size(mesh ? 513 : 2049);
}

Square exportSquare(const Scene& scene) {
  return scene.terrain().square.value_or(Square{motionOf(scene).middle, scene.number("scale")});
}

const std::string& nameOf(Map map) {
  return mapNames().at(static_cast<size_t>(map));
}

const std::string& nameOf(Engine engine) {
  return engineNames().at(static_cast<size_t>(engine));
}

}  // namespace scree
