#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scree/core/error.hpp"
#include "scree/core/json.hpp"
#include "scree/core/scene.hpp"

namespace scree {

enum class Map { Height, Normal, Albedo, Occlusion, Slope, Ridges, Splat };
enum class Engine { None, Unreal, Unity, Godot, Blender };

const std::vector<std::string>& mapNames();
const std::vector<std::string>& engineNames();
Map parseMap(std::string_view name);
Engine parseEngine(std::string_view name);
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

/// The request with everything decided. Samples sit on vertices: the first and the last lie on
/// the ground's edges, and neighbouring tiles share a row.
struct TerrainPlan : TerrainRequest {
  /// Throws a UsageError if the request makes no sense.
  TerrainPlan(const Scene& scene, const TerrainRequest& request, Warnings& warnings);

  Size tileSize{0};
  glm::dvec2 origin{0};  ///< the south-west sample, in world units
  glm::dvec2 step{0};
  double metres = 1;  ///< per world unit

  bool isMesh() const;
  bool isSixteenBit() const;
  bool southFirst() const;
  bool greenDown() const { return engine == Engine::Unreal; }

  /// The tiles to make.
  std::vector<glm::ivec2> wanted() const;
  Rect nodesOf(glm::ivec2 index) const;
  Path fileOf(glm::ivec2 index) const;
  /// STEM.json or, if that is about something else, STEM.EXT.json.
  Path notesFile() const;

  /// The JSON that is saved beside the files, and the same numbers for a person. Need the range.
  std::string notes() const;
  std::string advice() const;
};

/// What TerrainPlan::notes() wrote about an exported file or tile; null for any other file.
Json exportNotesOf(const Path& file);

}  // namespace scree
