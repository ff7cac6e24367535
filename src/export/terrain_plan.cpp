#include "scree/export/terrain_plan.hpp"

#include <algorithm>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/export/engines.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

TerrainPlan::TerrainPlan(const Scene& scene, const TerrainRequest& request, Warnings& warnings)
    : TerrainRequest(request), metres(scene.number("metres")) {
  if (scene.foreign() != nullptr)
    throw UsageError("{} draws a picture and has no heights to export",
                     scene.foreign()->layer.shader->name);
  const std::vector<std::string> extensions = extensionsFor(map, engine);
  if (!output.has_extension()) output += extensions.front();
  if (std::ranges::count(extensions, extensionOf(output)) == 0) {
    throw UsageError("cannot export {}{} as '{}'; use {}", nameOf(map),
                     engine == Engine::None ? "" : " for " + nameOf(engine),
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
  if (const auto& file = scene.terrain().heightmap; file && file->metres.size == Size(cells) + 1)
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

}  // namespace scree
