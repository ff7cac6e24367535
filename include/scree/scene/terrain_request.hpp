#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scree/scene/scene.hpp"

namespace scree {

enum class Map { Height, Normal, Albedo, Occlusion, Slope, Ridges, Splat, Water };
enum class Engine { None, Unreal, Unity, Godot, Blender };

const std::vector<std::string>& mapNames();
const std::vector<std::string>& engineNames();
Map parseMap(std::string_view name);
Engine parseEngine(std::string_view name);
const std::string& nameOf(Map map);
const std::string& nameOf(Engine engine);
int channelsOf(Map map);

/// The extensions that suit a map and an engine, the usual one first.
std::vector<std::string> extensionsFor(Map map, Engine engine);
Size usualSize(const Scene& scene, Engine engine, bool mesh);

/// A terrain export as the user asks for it.
struct TerrainRequest {
  Path output;
  Map map = Map::Height;
  Engine engine = Engine::None;
  std::optional<Size> size = {};         ///< of one tile
  int tiles = 1;                         ///< on a side
  std::optional<glm::ivec2> tile = {};   ///< only this one, counted from the north-west
  std::optional<glm::dvec2> range = {};  ///< metres at the lowest and the highest 16-bit code
  int triangles = 100'000;
};

}  // namespace scree
