#include "scatter_list.hpp"

#include <fstream>

#include "scree/export/engines.hpp"
#include "scree/render/scatter.hpp"

namespace scree {
namespace {

constexpr int kBlockSide = 512;  // samples, or nodes of a kind's lattice, that are held at once

/// The exported heights over some cells of the plan.
struct HeightBlock {
  Rect cells;
  Raster<float> heights;  ///< at their corners

  /// `place` is in cells from the plan's origin, and within these.
  double heightAt(glm::dvec2 place) const {
    const glm::ivec2 cell = glm::ivec2(place) - cells.low;
    const glm::dvec2 inside = glm::fract(place);
    const auto along = [&](int row) {
      return std::lerp<double>(heights[cell + Size(0, row)], heights[cell + Size(1, row)],
                               inside.x);
    };
    return std::lerp(along(0), along(1), inside.y);
  }
};

/// The lines for those of a kind's instances that stand on a block.
std::string linesFor(const TerrainPlan& plan, const ScatterKind& kind, const HeightBlock& block,
                     const std::vector<Scatter::Listed>& instances) {
  const EngineSpace space = engineSpace(plan);
  const double perUnit = plan.metres * space.perMetre;
  std::string lines;
  for (const Scatter::Listed& each : instances) {
    const glm::dvec2 place = (each.position - plan.origin) / plan.step;
    const glm::ivec2 cell(glm::floor(place));
    if (!block.cells.contains({cell, cell + 1})) continue;
    const double ground = block.heightAt(place) * plan.metres - plan.zero;
    if (kind.isGrown && plan.seaLevel && ground < *plan.seaLevel) continue;
    const glm::dvec3 point = space.pointAt({place * plan.cellMetres(), ground});
    lines += fmt::format("{},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f},{:.1f}\n", kind.nameOf(each.form),
                         point.x, point.y, point.z, each.width * perUnit, each.height * perUnit,
                         space.degreesOf(each.turns));
  }
  return lines;
}

}  // namespace

Work writeScatterList(Gpu& gpu, Scene scene, const TerrainPlan& plan, MapSampler& sampler,
                      const PendingFile& file, int64_t& count) {
  scene.terrain().view = View::Vista;
  std::ofstream csv(file.temporary(), std::ios::binary);
  csv << "kind,x,y,z,width,height,turn\n";
  std::vector<Scatter> scatters;
  for (const ScatterKind& kind : scatterKinds()) {
    if (kind.nameOf != nullptr && kind.growsUnder(*scene.terrain().look.shader))
      scatters.emplace_back(gpu, kind);
  }
  const Lattice lattice{plan.origin, plan.step};
  const std::vector<Rect> blocks = tilesOf(plan.wantedCells(), Size(kBlockSide));
  for (const Rect& cells : blocks) {
    const Rect corners{cells.low, cells.high + 1};
    Samples samples{{Map::Height, {}}};
    co_yield sampler.read(lattice, corners, samples);
    HeightBlock block{cells, Raster<float>(corners.size())};
    block.heights.cells = std::move(samples[Map::Height]);
    for (Scatter& scatter : scatters) {
      const auto nodeAt = [&](glm::ivec2 corner) {
        return (plan.origin + glm::dvec2(corner) * plan.step) / scatter.kind().spacing;
      };
      const Rect nodes = Rect::around(nodeAt(cells.low), nodeAt(cells.high)).grown(1);
      const std::vector<Rect> parts = tilesOf(nodes, Size(kBlockSide));
      for (const Rect& part : parts) {
        const ScatterArea area{part, kBlockSide};
        std::vector<Scatter::Listed> instances;
        co_yield scatter.place(scene, sampler.land(), sampler.land().relief(), area);
        co_yield scatter.list(scene, part, instances);
        const std::string lines = linesFor(plan, scatter.kind(), block, instances);
        count += std::ranges::count(lines, '\n');
        csv << lines;
      }
    }
  }
  if (!csv.flush()) file.fail(std::generic_category().message(errno));
}

}  // namespace scree
