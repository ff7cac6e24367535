#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>

#include "scree/base/background.hpp"
#include "scree/codegen/assemble.hpp"
#include "scree/export/engines.hpp"
#include "scree/export/exports.hpp"
#include "scree/export/sidecar.hpp"
#include "scree/io/mesh.hpp"
#include "scree/io/row_writer.hpp"
#include "scree/render/map_sampler.hpp"
#include "scree/render/sea.hpp"

namespace scree {
namespace {

uint8_t toByte(float share) {
  return static_cast<uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
}

std::vector<uint8_t> toBytes(const std::vector<float>& values, Map map) {
  std::vector<uint8_t> bytes(values.size());
  std::ranges::transform(values, bytes.begin(), [&](float value) {
    return toByte(map == Map::Water && value > 0 ? 1 : value);  // as a mask
  });
  // The largest share takes up the rounding, so that the four sum to exactly 255.
  for (size_t i = 0; map == Map::Splat && i < bytes.size(); i += 4) {
    uint8_t* shares = &bytes[i];
    *std::max_element(shares, shares + 4) += 255 - shares[0] - shares[1] - shares[2] - shares[3];
  }
  return bytes;
}

ImageSpec imageSpecOf(const TerrainPlan& plan, const Rect& nodes) {
  ImageSpec spec{plan.tileSize, channelsOf(plan.map), Sample::F32};
  if (plan.isSixteenBit()) {
    spec.sample = Sample::U16;
  } else if (extensionOf(plan.output) == ".png") {
    spec.sample = Sample::U8;
  } else if (plan.engine == Engine::Godot && plan.map == Map::Height) {
    spec.channels = 3;  // Terrain3D takes no grey EXR
  }
  spec.cell = plan.step * plan.metres;
  spec.first = (plan.origin + glm::dvec2(nodes.low.x, nodes.high.y - 1) * plan.step) * plan.metres;
  return spec;
}

class TerrainExport {
public:
  TerrainExport(Gpu& gpu, const Scene& scene, TerrainPlan plan, Progress& progress, IfTaken ifTaken)
      : scene_(scene),
        plan_(std::move(plan)),
        ifTaken_(ifTaken),
        progress_(progress),
        sampler_(gpu, scene) {
    Sea sea;
    sea.update(gpu, scene, Land(gpu, scene).relief());
    if (sea.exists()) plan_.seaLevel = sea.height() * plan_.metres;
  }

  Work run() {
    files_.emplace_back(sidecarFile(plan_), ifTaken_);
    if (!plan_.range) co_yield findRange();
    const std::vector<glm::ivec2> tiles = plan_.wanted();
    for (const glm::ivec2& tile : tiles) {
      const PendingFile& file = files_.emplace_back(plan_.fileOf(tile), ifTaken_);
      const double share = 1.0 / static_cast<double>(tiles.size());
      Work work = plan_.isMesh() ? writeMesh(file, plan_.nodesOf(tile), share)
                                 : writeImage(file, plan_.nodesOf(tile), share);
      co_yield std::move(work);
    }
    co_yield background_.wait();
    commit();

    if (plan_.map == Map::Splat && !scene_.terrain().look.shader->hasCover()) {
      progress_.warnings.push_back(
          fmt::format("the look '{}' has no materials, so the splat map follows the land's shape "
                      "and not the picture; the natural look has them",
                      scene_.terrain().look.shader->name));
    }
    if (clipped_ > 0)
      progress_.warnings.push_back(
          fmt::format("{} heights lie outside the range, and were clipped", clipped_));
    progress_.report =
        fmt::format("Saved {}{}\n{}", plan_.fileOf(tiles.front()).string(),
                    tiles.size() > 1 ? fmt::format(" and {} more tiles", tiles.size() - 1) : "",
                    importAdvice(plan_));
  }

private:
  void commit() {
    const PendingFile& sidecar = files_.front();
    if (ifTaken_ == IfTaken::Replace) {
      sidecar.write(printSidecar(plan_));
      return PendingFile::commitAll(files_);
    }
    unusedPath(Path(plan_.output), [&](const Path& output) {
      plan_.output = output;
      sidecar.write(printSidecar(plan_));  // which holds the name
      std::vector<Path> names = {sidecarFile(plan_)};
      for (const glm::ivec2& tile : plan_.wanted()) names.push_back(plan_.fileOf(tile));
      return !PendingFile::commitAsNew(files_, names);
    });
  }

  /// From the ground alone, and not from the size or the tiles, so that every tile finds the same.
  Work findRange() {
    constexpr int kCells = 512;
    const glm::dvec2 side = plan_.step * glm::dvec2((plan_.tileSize - 1) * plan_.tiles);
    const Lattice coarse{plan_.origin, side / double{kCells}};
    std::vector<float> heights;
    co_yield sampler_.read(Map::Height, coarse, Rect::ofSize(Size(kCells + 1)), heights);
    const auto [low, high] = std::ranges::minmax(heights);
    // For the summits and the pits between the coarse samples, which a wide view has more of.
    const double margin =
        std::max(0.04 * (high - low) + std::min(coarse.step.y, 0.2 * (high - low)), 1e-4);
    plan_.range = glm::dvec2(low - margin, high + margin) * plan_.metres;

    // An untouched integer heightmap gets its own codes back.
    const auto& file = scene_.terrain().heightmap;
    if (!file || file->codeRange.x >= file->codeRange.y || scene_.terrain().paintings.any() ||
        placeGround(scene_).size() > 1)
      co_return;
    if (scene_.terrain().land.values.empty())
      plan_.range = file->codeRange / file->unit * plan_.metres;
  }

  /// Rows from the south, as the sampler gives them, into a file's rows and samples.
  std::vector<uint8_t> encode(std::vector<float> values, const ImageSpec& spec) {
    if (!plan_.southFirst())
      flipRows(values, static_cast<size_t>(spec.size.x) * channelsOf(plan_.map));
    if (plan_.map == Map::Normal && plan_.greenDown()) {
      for (size_t i = 1; i < values.size(); i += 3) values[i] = 1 - values[i];
    }
    if (spec.sample == Sample::U8) return toBytes(values, plan_.map);
    const size_t copies = spec.channels / channelsOf(plan_.map);
    const auto size = static_cast<size_t>(spec.sample);
    const double factor = plan_.map == Map::Height || plan_.map == Map::Water ? plan_.metres : 1;
    const double codesPerMetre = 65535 / (plan_.range->y - plan_.range->x);
    std::vector<uint8_t> bytes(values.size() * copies * size);
    for (size_t i = 0; i < values.size(); ++i) {
      if (spec.sample == Sample::U16) {
        const double exact = (values[i] * factor - plan_.range->x) * codesPerMetre + 0.5;
        clipped_ += exact < 0 || exact >= 65536 ? 1 : 0;
        const auto code = static_cast<uint16_t>(std::clamp(exact, 0.0, 65535.0));
        std::memcpy(&bytes[i * size], &code, sizeof code);
      } else {
        const auto value = static_cast<float>(values[i] * factor);
        for (size_t copy = 0; copy < copies; ++copy)
          std::memcpy(&bytes[(i * copies + copy) * size], &value, sizeof value);
      }
    }
    return bytes;
  }

  Work writeImage(const PendingFile& file, Rect nodes, double share) {
    constexpr int kBandSamples = 2'000'000;
    const ImageSpec spec = imageSpecOf(plan_, nodes);
    const std::shared_ptr<RowWriter> writer = openImage(file, spec);
    std::vector<Rect> bands =
        tilesOf(nodes, Size(spec.size.x, std::max(1, kBandSamples / spec.size.x)));
    if (plan_.southFirst()) std::ranges::reverse(bands);
    const Lattice lattice{plan_.origin, plan_.step};
    for (const Rect& band : bands) {
      std::vector<float> values;
      co_yield sampler_.read(plan_.map, lattice, band, values);
      std::function<void()> task = [this, writer, spec, rows = std::move(values),
                                    last = band == bands.back()]() mutable {
        writer->write(encode(std::move(rows), spec));
        if (last) writer->finish();
      };
      co_yield background_.start(std::move(task));
      progress_.share += share / static_cast<double>(bands.size());
    }
  }

  Work writeMesh(const PendingFile& file, Rect nodes, double share) {
    const auto mesh = std::make_shared<MeshSpec>();
    const Lattice lattice{plan_.origin, plan_.step};
    mesh->metres.size = nodes.size();
    co_yield sampler_.read(Map::Height, lattice, nodes, mesh->metres.cells);
    for (float& height : mesh->metres.cells) height = static_cast<float>(height * plan_.metres);
    mesh->cell = plan_.step * plan_.metres;
    mesh->southWest =
        (glm::dvec2(nodes.low) - glm::dvec2((plan_.tileSize - 1) * plan_.tiles) / 2.0) * mesh->cell;
    mesh->triangles = plan_.triangles;
    mesh->keepEdges = plan_.tiles > 1;

    mesh->textureSize = glm::min((nodes.size() - 1) * 4, 4096);
    const Lattice texels{
        plan_.origin + glm::dvec2(nodes.low) * plan_.step,
        plan_.step * glm::dvec2(nodes.size() - 1) / glm::dvec2(mesh->textureSize - 1)};
    std::vector<float> albedo;
    co_yield sampler_.read(Map::Albedo, texels, Rect::ofSize(mesh->textureSize), albedo);
    progress_.share += share / 2;
    std::function<void()> task = [mesh, &file, colours = std::move(albedo)] {
      mesh->texture = toBytes(colours, Map::Albedo);
      flipRows(mesh->texture, size_t{3} * mesh->textureSize.x);
      file.write(encodeGlb(*mesh));
    };
    co_yield background_.start(std::move(task));
    progress_.share += share / 2;
  }

  const Scene& scene_;
  TerrainPlan plan_;
  IfTaken ifTaken_;
  Progress& progress_;
  MapSampler sampler_;
  int64_t clipped_ = 0;
  std::deque<PendingFile> files_;  // the sidecar, and then the tiles
  Background background_;          // last, so that a cancelled task ends before what it uses
};

}  // namespace

Work exportTerrain(Gpu& gpu, Scene scene, TerrainPlan plan, Progress& progress, IfTaken ifTaken) {
  TerrainExport job(gpu, scene, std::move(plan), progress, ifTaken);
  co_yield job.run();
}

}  // namespace scree
