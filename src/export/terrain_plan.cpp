#include "scree/export/terrain_plan.hpp"

#include <algorithm>
#include <array>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/export/engines.hpp"

namespace scree {

namespace {

constexpr std::array kSplatLayers = {"rock", "soil", "plants", "snow"};

}  // namespace

std::string Product::name() const {
  return layer ? kSplatLayers.at(*layer) : nameOf(map);
}

Path tileFile(Path shared, glm::ivec2 index) {
  return shared.replace_filename(fmt::format("{}_x{}_y{}{}", shared.stem().string(), index.x,
                                             index.y, shared.extension().string()));
}

TerrainPlan::TerrainPlan(const Scene& scene, const TerrainRequest& request, Warnings& warnings)
    : TerrainRequest(request),
      metres(scene.number("metres")),
      seed(static_cast<int>(scene.number("seed"))) {
  if (scene.isForeign())
    throw UsageError("{} draws a picture and has no heights to export",
                     scene.foreign().layer.shader->name);
  chooseProducts();
  if (tile && !Rect::ofSize(Size(tiles)).contains({*tile, *tile + 1})) {
    throw UsageError("tile {},{} is out of range: with --tiles {} each runs from 0 to {}", tile->x,
                     tile->y, tiles, tiles - 1);
  }
  if (range && range->x >= range->y)
    throw UsageError("range takes MIN,MAX in metres, the lower first");
  const bool mesh = products[0].isMesh();
  tileSize = size.value_or(usualSize(scene, engine, mesh));
  if (mesh && std::max(tileSize.x, tileSize.y) > limits::kMeshSide) {
    throw UsageError("a mesh is sampled at most {} a side; use --tiles for more",
                     limits::kMeshSide);
  }
  if (mesh && edges == Edges::Butt)
    throw UsageError("meshes that butt would have gaps between them; leave out --edges");
  butts =
      edges ? edges == Edges::Butt : !mesh && (engine == Engine::Unreal || engine == Engine::Godot);
  if (butts && !edges && tiles > 1) {
    warnings.push_back(fmt::format(
        "tiles for {} butt, with no row repeated; --edges shared makes neighbours share one",
        nameOf(engine)));
  }
  placeSamples(scene);
  if (scatter) checkScatter();
  if (maps.contains(Map::Height) && !mesh) addEngineWarnings(*this, warnings);
}

void TerrainPlan::chooseProducts() {
  if (maps.empty()) throw UsageError("choose at least one map");
  const Map first = *maps.begin();
  if (!output.has_extension()) output += extensionsFor(first, engine).front();
  const auto holds = [&](Map map) {
    return std::ranges::count(extensionsFor(map, engine), extensionOf(output)) > 0;
  };
  if (std::ranges::none_of(maps, holds)) {
    throw UsageError("cannot export {}{} as '{}'; use {}", nameOf(first),
                     engine == Engine::None ? "" : " for " + nameOf(engine),
                     output.extension().string(), join(extensionsFor(first, engine), ", "));
  }
  for (const Map map : maps) {
    const std::string suffix = maps.size() > 1 ? "_" + nameOf(map) : "";
    products.push_back(
        {map, suffix, holds(map) ? extensionOf(output) : extensionsFor(map, engine).front()});
    // Unreal takes each paint layer as a grey file of its own.
    for (int i = 0; map == Map::Splat && engine == Engine::Unreal && i < channelsOf(map); ++i)
      products.push_back({map, suffix + "_" + kSplatLayers.at(i), ".png", i});
  }
}

void TerrainPlan::placeSamples(const Scene& scene) {
  const Square square = exportSquare(scene);
  center = square.center;
  const glm::dvec2 all(cells());
  step = glm::dvec2(spacing ? *spacing / metres : square.side / all.y);
  // In its own proportions, a heightmap whose cells are not square is sampled on such cells.
  if (const auto& file = scene.terrain().heightmap; file && !spacing) {
    const glm::dvec2 own(file->metres.size);
    if (own == glm::dvec2(tileSize) || (own.x - 1) * all.y == (own.y - 1) * all.x)
      step.x *= file->cell.x / file->cell.y;
  }
  origin = center - step * all / 2.0;
}

std::vector<glm::ivec2> TerrainPlan::wanted() const {
  if (tile) return {*tile};
  std::vector<glm::ivec2> all(static_cast<size_t>(tiles) * tiles);
  for (int i = 0; i < tiles * tiles; ++i) all[i] = {i % tiles, i / tiles};
  return all;
}

void TerrainPlan::checkScatter() const {
  if (!scatter->empty() && extensionOf(*scatter) != ".csv")
    throw UsageError("--scatter takes the name of a .csv file");
  const glm::dvec2 sides = glm::dvec2(wantedCells().size()) * step;
  if (sides.x * sides.y > limits::kScatterSide * limits::kScatterSide * 1.001) {
    throw UsageError(
        "trees are listed for at most {0:.6g} x {0:.6g} m at once; use --tiles, and one --tile at "
        "a time",
        limits::kScatterSide * metres);
  }
}

Path TerrainPlan::scatterFile() const {
  const Path named = scatter->empty()
                         ? Path(output).replace_filename(output.stem().string() + "_scatter.csv")
                         : *scatter;
  return tile ? tileFile(named, *tile) : named;
}

Rect TerrainPlan::wantedCells() const {
  const Rect all = Rect::ofSize(cells());
  if (!tile) return all;
  const Rect nodes = nodesOf(*tile);
  return Rect{nodes.low, nodes.high - (butts ? 0 : 1)}.within(all);
}

Rect TerrainPlan::nodesOf(glm::ivec2 index) const {
  return Rect::ofSize(tileSize).moved(Size(index.x, tiles - 1 - index.y) *
                                      (tileSize - (butts ? 0 : 1)));
}

Path TerrainPlan::fileOf(const Product& product, std::optional<glm::ivec2> index) const {
  const bool asTyped = product.extension == extensionOf(output);
  const Path shared =
      Path(output).replace_filename(output.stem().string() + product.suffix +
                                    (asTyped ? output.extension().string() : product.extension));
  return index && (tiles > 1 || tile) ? tileFile(shared, *index) : shared;
}

}  // namespace scree
