#include "scree/render/scatter.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "scree/render/view_renderer.hpp"

namespace scree {
namespace {

constexpr int kTileSide = 8;  // nodes that are culled, sorted and given a shape together

// A vertex's index holds its corner, and then its node's column and row within the area.
// scatter/instance.glsl takes it apart again.
constexpr int kCornerBits = 2;
constexpr int kColumnBits = 11;

struct Tile {
  Rect nodes;
  double distance = 0;
};

}  // namespace

Work Scatter::place(const Scene& scene, const Land& land, glm::dvec2 relief, ScatterArea area) {
  const Size size(area.side);
  co_yield ground_.cover(land, kind_.spacing, area.nodes.grown(1), size + 2);
  Pass pass = lookPass(gpu_, scene, viewRecipe(scene, {{kind_.rule, "scatter/place.frag"}}));
  pass.uniforms["e_relief"] = Value(relief, 0, 0);
  pass.targets = {&records_};
  window_.require(ground_.key().add(pass), size);
  if (records_.ensure({size, Format::Rgba8})) widths_ = Raster<uint8_t>(size);
  const std::vector<WrappedPart> parts = window_.missingParts(area.nodes);
  for (const WrappedPart& part : parts) {
    ground_.bindNodes(pass, part.shift);
    co_yield gpu_.paint(pass, part.texels);
    gpu_.read(records_, part.texels, 1, size.x, &widths_[part.texels.low]);
  }
  window_.hold(area.nodes);
}

std::vector<std::vector<uint32_t>> Scatter::visible(const Projection& projection,
                                                    const MeshLayout& mesh, const ScatterArea& area,
                                                    const Budget& budget) const {
  const glm::dvec3 eye = projection.camera().eye;
  const glm::ivec2 first = roundedDown(area.nodes.low, Size(kTileSide));
  const double overhang = kind_.spacing / 2 + kind_.widest;
  std::vector<Tile> tiles;
  for (int y = first.y; y < area.nodes.high.y; y += kTileSide) {
    for (int x = first.x; x < area.nodes.high.x; x += kTileSide) {
      const Rect nodes = Rect::ofSize(Size(kTileSide)).moved({x, y});
      const glm::dvec3 low(glm::dvec2(nodes.low) * kind_.spacing - mesh.anchor - overhang,
                           mesh.heights.x);
      const glm::dvec3 high(glm::dvec2(nodes.high) * kind_.spacing - mesh.anchor + overhang,
                            mesh.heights.y + kind_.tallest);
      const double distance = glm::distance(eye, glm::clamp(eye, low, high));
      if (distance < area.range && projection.sees(low, high))
        tiles.push_back({nodes.within(area.nodes), distance});
    }
  }
  // Near ones first, so that those which they hide are not shaded.
  std::ranges::stable_sort(tiles, {}, &Tile::distance);
  std::vector<std::vector<uint32_t>> indices(kind_.shapes.size());
  for (const Tile& tile : tiles) {
    const double pixel =
        std::max(tile.distance, kind_.spacing) * projection.pixelAngle() * budget.shapeCoarseness;
    addInstances(tile.nodes, area.nodes.low, area.size * kind_.widest / pixel, indices);
  }
  return indices;
}

void Scatter::addInstances(const Rect& nodes, glm::ivec2 first, double pixels,
                           std::vector<std::vector<uint32_t>>& indices) const {
  for (const WrappedPart& part : window_.partsOf(nodes)) {
    const glm::ivec2 toOffset = part.shift - first;
    for (int y = part.texels.low.y; y < part.texels.high.y; ++y) {
      for (int x = part.texels.low.x; x < part.texels.high.x; ++x) {
        const double width = pixels * widths_[{x, y}] / UINT8_MAX;
        if (width == 0) continue;
        size_t shape = 0;
        while (width > kind_.shapes[shape].mostPixels) ++shape;
        const uint32_t instance = (y + toOffset.y) << kColumnBits | (x + toOffset.x);
        for (const uint32_t corner : kind_.shapes[shape].corners)
          indices[shape].push_back(instance << kCornerBits | corner);
      }
    }
  }
}

void Scatter::bind(Pass& pass, const ScatterArea& area) const {
  const bool placed = !area.nodes.empty();
  pass.textures["t_scatter"] = placed ? &records_ : nullptr;
  pass.uniforms["e_scatterSpacing"] = Value(kind_.spacing);
  pass.uniforms["e_scatterLargest"] = Value(kind_.widest, kind_.tallest, 0, 0);
  if (!placed) return;
  pass.uniforms["e_scatterOrigin"] = Value(area.nodes.low, window_.texelOf(area.nodes.low));
  pass.uniforms["e_scatterSide"] = Value(area.side);
  pass.uniforms["e_scatterRange"] = Value(area.range);
  pass.uniforms["e_scatterSize"] = Value(area.size);
}

}  // namespace scree
