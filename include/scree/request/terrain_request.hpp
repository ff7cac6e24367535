#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "scree/scene/scene.hpp"

namespace scree {

enum class Map {
  Height,
  Normal,
  Albedo,
  Occlusion,
  Slope,
  Ridges,
  Splat,
  Water,
  Flow,
  Curvature,
  Trees,
  AlbedoLinear
};
enum class Engine { None, Unreal, Unity, Godot, Blender };
enum class Edges { Shared, Butt };  // whether neighbouring tiles repeat a row
enum class Datum { World, Sea };    // where 0 m is

const std::vector<std::string>& mapNames();
const std::vector<std::string>& engineNames();
/// Names with commas between. "all" stands for every map but `albedo-linear`.
std::set<Map> parseMaps(std::string_view list);
Engine parseEngine(std::string_view name);
const std::string& nameOf(Map map);
const std::string& nameOf(Engine engine);
int channelsOf(Map map);

/// The extensions that suit a map and an engine, the usual one first.
std::vector<std::string> extensionsFor(Map map, Engine engine);
Size usualSize(const Scene& scene, Engine engine, bool mesh);

/// The ground that an export takes: the scene's locked square, or else the one in view.
Square exportSquare(const Scene& scene);

/// A terrain export as the user asks for it.
struct TerrainRequest {
  Path output;
  std::set<Map> maps = {Map::Height};
  Engine engine = Engine::None;
  std::optional<Size> size = {};         ///< of one tile
  int tiles = 1;                         ///< on a side
  std::optional<glm::ivec2> tile = {};   ///< only this one, counted from the north-west
  std::optional<glm::dvec2> range = {};  ///< metres at the lowest and the highest 16-bit code
  int triangles = 100'000;
  std::optional<Edges> edges = {};  ///< as the engine wants them, if empty
  Datum datum = Datum::World;
  bool detail = false;                 ///< whether the look's crags are added to the ground
  std::optional<double> spacing = {};  ///< metres between samples, in place of the square's side
  /// A list of the trees and boulders. An empty path names it after the output.
  std::optional<Path> scatter = {};
};

/// The metres between samples that may be asked for.
constexpr glm::dvec2 kSpacings{0.001, 100'000};

}  // namespace scree
