#include <algorithm>
#include <atomic>
#include <deque>

#include "map_encoding.hpp"
#include "scatter_list.hpp"
#include "scree/base/background.hpp"
#include "scree/export/engines.hpp"
#include "scree/export/exports.hpp"
#include "scree/export/sidecar.hpp"
#include "scree/io/mesh.hpp"
#include "scree/render/map_sampler.hpp"
#include "scree/render/sea.hpp"

namespace scree {
namespace {

class TerrainExport {
public:
  TerrainExport(Gpu& gpu, const Scene& scene, TerrainPlan plan, Progress& progress, IfTaken ifTaken)
      : gpu_(gpu),
        scene_(scene),
        plan_(std::move(plan)),
        ifTaken_(ifTaken),
        progress_(progress),
        sampler_(gpu, scene, plan_.cells().y, plan_.detail) {
    Sea sea;
    sea.update(gpu, scene, sampler_.land().relief());
    if (plan_.datum == Datum::Sea) {
      if (!sea.exists())
        throw UsageError(
            "this land has no sea to measure from; raise its look's water, or leave out --datum");
      plan_.zero = sea.height() * plan_.metres;
    }
    if (sea.exists()) plan_.seaLevel = sea.height() * plan_.metres - plan_.zero;
  }

  Work run() {
    files_.emplace_back(sidecarFile(plan_), ifTaken_);
    if (plan_.scatter) files_.emplace_back(plan_.scatterFile(), ifTaken_);
    if (!plan_.range || plan_.seaLevel) co_yield survey();
    const std::vector<glm::ivec2> tiles = plan_.wanted();
    for (const glm::ivec2& tile : tiles) {
      const size_t first = files_.size();
      for (const Path& name : namesOf(tile)) files_.emplace_back(name, ifTaken_);
      if (describesRaw()) files_.back().write(printJson(rawDescription(plan_)));
      Work work = writeTile(first, plan_.nodesOf(tile), 1.0 / static_cast<double>(tiles.size()));
      co_yield std::move(work);
    }
    if (plan_.scatter) co_yield writeScatterList(gpu_, scene_, plan_, sampler_, files_[1], listed_);
    co_yield background_.wait();
    commit();
    report(tiles);
  }

private:
  /// Whether a raw file for Unreal needs a JSON of its own, since the sidecar has another name.
  bool describesRaw() const {
    return plan_.engine == Engine::Unreal && plan_.products[0].isRaw() &&
           (plan_.maps.size() > 1 || plan_.tiles > 1 || plan_.tile);
  }

  /// A file for each product, and then any such JSON.
  std::vector<Path> namesOf(glm::ivec2 tile) const {
    std::vector<Path> names;
    names.reserve(plan_.products.size() + 1);
    for (const Product& product : plan_.products) names.push_back(plan_.fileOf(product, tile));
    if (describesRaw()) names.push_back(Path(names[0]).replace_extension(".json"));
    return names;
  }

  void commit() {
    const PendingFile& sidecar = files_.front();
    if (ifTaken_ == IfTaken::Replace) {
      sidecar.write(printJson(replacingSidecar(plan_, progress_.warnings)));
      return PendingFile::commitAll(files_);
    }
    unusedPath(Path(plan_.output), [&](const Path& output) {
      plan_.output = output;
      sidecar.write(printJson(sidecarFor(plan_)));  // which holds the name
      std::vector<Path> names = {sidecarFile(plan_)};
      if (plan_.scatter) names.push_back(plan_.scatterFile());
      for (const glm::ivec2& tile : plan_.wanted())
        std::ranges::copy(namesOf(tile), std::back_inserter(names));
      return !PendingFile::commitAsNew(files_, names);
    });
  }

  void report(const std::vector<glm::ivec2>& tiles) {
    const Shader& look = *scene_.terrain().look.shader;
    if (plan_.maps.contains(Map::Splat) && !look.hasCover()) {
      progress_.warnings.push_back(
          fmt::format("the look '{}' has no materials, so the splat map follows the land's shape "
                      "and not the picture; the natural look has them",
                      look.name));
    }
    if (plan_.maps.contains(Map::Trees) && !look.hasForest())
      progress_.warnings.push_back(
          fmt::format("the look '{}' has no trees, so their map is black", look.name));
    if (plan_.scatter && !look.hasForest())
      progress_.warnings.push_back(
          fmt::format("the look '{}' has no trees or boulders, so their list is empty", look.name));
    if (plan_.detail && !look.hasCrags())
      progress_.warnings.push_back(
          fmt::format("the look '{}' has no crags, so there is no detail to add", look.name));
    if (clipped_ > 0)
      progress_.warnings.push_back(
          fmt::format("{} heights lie outside the range, and were clipped", clipped_.load()));
    const size_t more = tiles.size() * plan_.products.size() - 1;
    progress_.report = fmt::format(
        "Saved {}{}\n{}", plan_.fileOf(plan_.products[0], tiles.front()).string(),
        more > 0
            ? fmt::format(" and {} more {}", more, plan_.products.size() > 1 ? "files" : "tiles")
            : "",
        importAdvice(plan_));
    if (plan_.scatter) {
      progress_.report += fmt::format("\nListed {} trees and boulders in {}", listed_,
                                      plan_.scatterFile().string());
    }
  }

  /// A coarse pass over all of the ground. It does not depend on the size or the tiles, so that
  /// every tile finds the same.
  Work survey() {
    const int cells = plan_.range ? 128 : 512;  // fewer find the shore than the highest summit
    const Lattice coarse{plan_.origin,
                         plan_.step * glm::dvec2(plan_.cells()) / static_cast<double>(cells)};
    Samples samples{{Map::Height, {}}};
    co_yield sampler_.read(coarse, Rect::ofSize(Size(cells + 1)), samples);
    const auto [low, high] = std::ranges::minmax(samples[Map::Height]);
    if (!plan_.range) chooseRange(low, high, coarse.step.y);
    const double summit = high * plan_.metres - plan_.zero;
    if (plan_.seaLevel && summit < *plan_.seaLevel) {
      progress_.warnings.push_back(
          fmt::format("all of this ground is sea floor, {:.4g} m or more under the water; to take "
                      "in land, move center or raise {}",
                      *plan_.seaLevel - summit, plan_.spacing ? "--spacing" : "scale"));
    }
  }

  /// From the lowest and the highest of samples that lie `spacing` apart, all in world units.
  void chooseRange(float low, float high, double spacing) {
    // For the summits and the pits between the coarse samples, which a wide view has more of.
    const double margin =
        std::max(0.04 * (high - low) + std::min(spacing, 0.2 * (high - low)), 1e-4);
    glm::dvec2 range(low - margin, high + margin);

    // An untouched integer heightmap gets its own codes back.
    const Terrain& terrain = scene_.terrain();
    if (terrain.heightmap && terrain.heightmap->codeRange.x < terrain.heightmap->codeRange.y &&
        !terrain.paintings.any() && placeGround(scene_).size() == 1 &&
        terrain.land.values.empty() && !plan_.detail)
      range = terrain.heightmap->codeRange / terrain.heightmap->unit;
    plan_.range = range * plan_.metres - plan_.zero;
  }

  /// Where a tile lies: on the map that its heightmap came from, or else in the scene's metres.
  Georeference placeOf(const Rect& nodes) const {
    const glm::dvec2 northWest =
        plan_.origin + glm::dvec2(nodes.low.x, nodes.high.y - 1) * plan_.step;
    const auto& file = scene_.terrain().heightmap;
    if (!file || !file->place.known()) return {northWest * plan_.metres, plan_.cellMetres()};
    const glm::dvec2 perUnit = file->place.step * file->unit / file->cell;
    const glm::dvec2 ownNorthWest = file->extent() * glm::dvec2(-0.5, 0.5);
    return {file->place.first + (northWest - ownNorthWest) * perUnit, plan_.step * perUnit,
            file->place.crs};
  }

  /// Its files start at `first`. Each band of rows is encoded while the next is sampled.
  Work writeTile(size_t first, Rect nodes, double share) {
    const int bandSamples = plan_.maps.size() > 1 ? 1'000'000 : 2'000'000;
    const bool mesh = plan_.products[0].isMesh();
    const auto writers = std::make_shared<std::vector<std::unique_ptr<RowWriter>>>();
    for (const Product& product : plan_.products) {
      ImageSpec spec = imageSpecOf(plan_, product);
      spec.place = placeOf(nodes);
      writers->push_back(product.isMesh() ? nullptr
                                          : openImage(files_[first + writers->size()], spec));
    }
    // A mesh needs all its heights at once.
    const int rows = mesh ? nodes.size().y : std::max(1, bandSamples / nodes.size().x);
    const std::vector<Rect> bands = tilesOf(nodes, Size(nodes.size().x, rows));
    const Lattice lattice{plan_.origin, plan_.step};
    for (const Rect& band : bands) {
      const auto samples = std::make_shared<Samples>();
      for (const Map map : plan_.maps) (*samples)[map] = {};
      co_yield sampler_.read(lattice, band, *samples);
      std::function<void()> task = [this, writers, samples, last = band == bands.back()] {
        writeRows(*writers, *samples, last);
      };
      co_yield background_.start(std::move(task));
      if (mesh) co_yield writeMesh(files_[first], nodes, *samples);
      progress_.share += share / static_cast<double>(bands.size());
    }
  }

  void writeRows(const std::vector<std::unique_ptr<RowWriter>>& writers, const Samples& samples,
                 bool last) {
    std::vector<std::future<void>> tasks;
    for (size_t i = 0; i < writers.size(); ++i) {
      if (!writers[i]) continue;
      tasks.push_back(std::async(std::launch::async, [&, i] {
        const Product& product = plan_.products[i];
        const Encoded encoded = encodeRows(plan_, product, samples.at(product.map));
        clipped_ += encoded.clipped;
        writers[i]->write(encoded.rows);
        if (last) writers[i]->finish();
      }));
    }
    for (std::future<void>& task : tasks) task.get();
  }

  Work writeMesh(const PendingFile& file, Rect nodes, const Samples& samples) {
    const auto mesh = std::make_shared<MeshSpec>();
    const auto inMetres = [&](Map map, double zero) {
      Raster<float> metres(nodes.size());
      std::ranges::transform(samples.at(map), metres.cells.begin(), [&](float value) {
        return static_cast<float>(value * plan_.metres - zero);
      });
      return metres;
    };
    mesh->metres = inMetres(Map::Height, plan_.zero);
    if (samples.contains(Map::Water)) mesh->waterDepths = inMetres(Map::Water, 0);
    mesh->seaLevel = plan_.seaLevel;
    mesh->cell = plan_.cellMetres();
    mesh->southWest = (glm::dvec2(nodes.low) - glm::dvec2(plan_.cells()) / 2.0) * mesh->cell;
    mesh->triangles = plan_.triangles;
    mesh->keepEdges = plan_.tiles > 1;

    mesh->textureSize = glm::min((nodes.size() - 1) * 4, 4096);
    const Lattice texels{
        plan_.origin + glm::dvec2(nodes.low) * plan_.step,
        plan_.step * glm::dvec2(nodes.size() - 1) / glm::dvec2(mesh->textureSize - 1)};
    Samples albedo{{Map::Albedo, {}}};
    co_yield sampler_.read(texels, Rect::ofSize(mesh->textureSize), albedo);
    std::function<void()> task = [mesh, &file, colours = std::move(albedo[Map::Albedo])] {
      mesh->texture = toBytes(colours, Map::Albedo);
      flipRows(mesh->texture, size_t{3} * mesh->textureSize.x);
      file.write(encodeGlb(*mesh));
    };
    co_yield background_.start(std::move(task));
  }

  Gpu& gpu_;
  const Scene& scene_;
  TerrainPlan plan_;
  IfTaken ifTaken_;
  Progress& progress_;
  MapSampler sampler_;
  std::atomic<int64_t> clipped_ = 0;
  int64_t listed_ = 0;
  std::deque<PendingFile> files_;  // the sidecar, any list of the scatter, and then each tile's
  Background background_;          // last, so that a cancelled task ends before what it uses
};

}  // namespace

Work exportTerrain(Gpu& gpu, Scene scene, TerrainPlan plan, Progress& progress, IfTaken ifTaken) {
  TerrainExport job(gpu, scene, std::move(plan), progress, ifTaken);
  co_yield job.run();
}

}  // namespace scree
