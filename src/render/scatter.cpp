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
  Pass pass = lookPass(gpu_, scene, viewRecipe(scene, kind_.rule));
  bindLattice(pass);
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

std::vector<Scatter::Instances> Scatter::visible(const ScatterViewer& viewer,
                                                 const MeshLayout& mesh,
                                                 const ScatterArea& area) const {
  const glm::dvec3 eye = viewer.eye;
  const glm::ivec2 first = roundedDown(area.nodes.low, Size(kTileSide));
  const double overhang = kind_.spacing / 2 + kind_.widest;
  std::vector<Tile> tiles;
  std::vector<Rect> untried;
  for (int y = first.y; y < area.nodes.high.y; y += kTileSide) {
    for (int x = first.x; x < area.nodes.high.x; x += kTileSide)
      untried.push_back(Rect::ofSize(Size(kTileSide)).moved({x, y}));
  }
  for (size_t next = 0; next < untried.size(); ++next) {
    const Rect nodes = untried[next];
    const glm::dvec3 low(glm::dvec2(nodes.low) * kind_.spacing - mesh.anchor - overhang,
                         mesh.heights.x);
    const glm::dvec3 high(glm::dvec2(nodes.high) * kind_.spacing - mesh.anchor + overhang,
                          mesh.heights.y + kind_.tallest);
    // The ground may rise toward the eye, but not all the way.
    const glm::dvec3 away = glm::clamp(eye, low, high) - eye;
    const double distance = glm::length(glm::dvec3(
        glm::dvec2(away), std::max(std::abs(away.z), mesh.clearance / 2 - kind_.tallest)));
    if (distance >= area.range || !viewer.sees(low, high)) continue;
    if (viewer.splitsTiles && nodes.size().x > 1 && distance < 2 * (high.x - low.x)) {
      std::ranges::copy(tilesOf(nodes, nodes.size() / 2), std::back_inserter(untried));
    } else if (!nodes.within(area.nodes).empty()) {
      tiles.push_back({nodes.within(area.nodes), distance});
    }
  }
  // Near ones first, so that those which they hide are not shaded.
  std::ranges::stable_sort(tiles, {}, &Tile::distance);
  std::vector<Instances> instances(kind_.shapes.size());
  for (const Tile& tile : tiles) {
    const double pixel = std::max(tile.distance, kind_.spacing) * viewer.pixelAngle;
    const double pixels = area.size * kind_.widest / pixel;
    addInstances(tile.nodes, area.nodes.low, pixels, instances);
  }
  return instances;
}

void Scatter::addInstances(const Rect& nodes, glm::ivec2 first, double pixels,
                           std::vector<Instances>& instances) const {
  for (const WrappedPart& part : window_.partsOf(nodes)) {
    const glm::ivec2 toOffset = part.shift - first;
    for (int y = part.texels.low.y; y < part.texels.high.y; ++y) {
      for (int x = part.texels.low.x; x < part.texels.high.x; ++x) {
        const uint8_t width = widths_[{x, y}];
        if (width == 0) continue;
        size_t shape = 0;
        while (pixels * width / UINT8_MAX > kind_.shapes[shape].mostPixels) ++shape;
        instances[shape].emplace_back(x + toOffset.x, y + toOffset.y, 0, 0);
      }
    }
  }
}

Work Scatter::list(const Scene& scene, Rect nodes, std::vector<Listed>& instances) {
  const glm::dvec2 anchor = glm::floor(glm::dvec2(nodes.low) * kind_.spacing);
  const Texture places({records_.size(), Format::Rgba32f});
  const Texture forms({records_.size(), Format::Rg32f});
  Pass pass = lookPass(gpu_, scene, plainRecipe("scatter/list.frag"));
  bindLattice(pass);
  pass.uniforms["e_anchor"] = Value(anchor, 0, 0);
  pass.textures["t_scatter"] = &records_;
  pass.targets = {&places, &forms};
  const std::vector<WrappedPart> parts = window_.partsOf(nodes);
  for (const WrappedPart& part : parts) {
    pass.uniforms["e_shift"] = Value(part.shift, 0, 0);
    co_yield gpu_.paint(pass, part.texels);
    std::vector<glm::vec4> place(part.texels.area());
    std::vector<glm::vec2> form(place.size());
    gpu_.read(places, part.texels, 4, part.texels.size().x, &place[0].x);
    gpu_.read(forms, part.texels, 2, part.texels.size().x, &form[0].x);
    for (size_t i = 0; i < place.size(); ++i) {
      if (place[i].z == 0) continue;
      instances.push_back({anchor + glm::dvec2(place[i]), place[i].z, place[i].w, form[i].y,
                           static_cast<int>(form[i].x)});
    }
  }
}

void Scatter::bindLattice(Pass& pass) const {
  pass.uniforms["e_scatterSpacing"] = Value(kind_.spacing);
  pass.uniforms["e_scatterLargest"] = Value(kind_.widest, kind_.tallest, 0, 0);
}

void Scatter::bind(Pass& pass, const ScatterArea& area) const {
  bindLattice(pass);
  pass.textures["t_scatter"] = &records_;
  pass.uniforms["e_scatterOrigin"] = Value(area.nodes.low, window_.texelOf(area.nodes.low));
  pass.uniforms["e_scatterNodes"] = Value(area.nodes.size(), 0, 0);
  pass.uniforms["e_scatterSide"] = Value(area.side);
}

Work Scatter::draw(Pass pass, size_t shape, ScatterArea area, Instances instances) {
  const ScatterShape& drawn = kind_.shapes[shape];
  if (kind_.isGrown) co_yield gpu_.plants.bake(gpu_);
  gpu_.plants.bind(pass);
  bind(pass, area);
  pass.uniforms["e_scatterRange"] = Value(area.range);
  pass.uniforms["e_scatterSize"] = Value(area.size);
  pass.uniforms["e_shapeGrid"] = Value(drawn.grid, 0, 0);
  if (!drawn.isOneQuad()) {
    for (size_t i = meshes_.size(); i < kind_.shapes.size(); ++i)
      meshes_.emplace_back(gridIndices(kind_.shapes[i].grid, kind_.shapes[i].pieces));
    co_yield gpu_.paint(pass, meshes_[shape], std::move(instances));
    co_return;
  }
  // A software renderer is slow to start each instance, so single quads are one long list.
  const std::vector<uint16_t> corners = gridIndices(Size(1), 1);
  std::vector<uint32_t> indices;
  indices.reserve(corners.size() * instances.size());
  for (const glm::uvec2 node : instances) {
    for (const uint32_t corner : corners)
      indices.push_back((node.y << kColumnBits | node.x) << kCornerBits | corner);
  }
  co_yield gpu_.paint(pass, std::move(indices));
}

}  // namespace scree
