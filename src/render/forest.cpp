#include "scree/render/forest.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "scree/render/view_renderer.hpp"
#include "scree/render/wrapping.hpp"

namespace scree {
namespace {

constexpr int kGroveSide = 8;  // trees; a grove is one instance of the mesh

/// Four vertices to a tree.
std::vector<uint16_t> groveIndices() {
  std::vector<uint16_t> indices;
  for (int tree = 0; tree < kGroveSide * kGroveSide; ++tree) {
    for (const int corner : {0, 1, 3, 0, 3, 2})
      indices.push_back(static_cast<uint16_t>(4 * tree + corner));
  }
  return indices;
}

}  // namespace

Forest::Forest(Gpu& gpu) : gpu_(gpu), mesh_(groveIndices()), stand_({Size(1)}) {}

Work Forest::cover(const Scene& scene, const FieldCache& field, glm::dvec2 relief, Rect nodes,
                   Size reserve) {
  Pass pass = lookPass(gpu_, scene, viewRecipe(scene, "stand"));
  pass.uniforms["e_relief"] = Value(relief, 0, 0);
  pass.targets = {&stand_};
  PassKey key(pass);
  key.values.emplace_back(field.revision(), reserve.x, reserve.y, 0);
  if (std::exchange(key_, key) != key) held_ = {};
  stand_.ensure({reserve, Format::Rgba8, 1, true});
  if (density_.size != reserve) density_ = Raster<uint8_t>(reserve);
  const std::vector<WrappedPart> parts = missingParts(held_, nodes, reserve);
  for (const WrappedPart& part : parts) {
    field.bindNodes(pass, kSpacing, part.shift);
    co_yield gpu_.paint(pass, part.texels);
    gpu_.read(stand_, part.texels, 1, reserve.x, &density_[part.texels.low]);
  }
  held_ = nodes;
}

bool Forest::growsIn(const Rect& nodes) const {
  for (const WrappedPart& part : wrapped(nodes.within(held_), density_.size)) {
    for (int y = part.texels.low.y; y < part.texels.high.y; ++y) {
      const std::span row(&density_[{part.texels.low.x, y}], part.texels.size().x);
      if (std::ranges::max(row) > 0) return true;
    }
  }
  return false;
}

void Forest::bind(Pass& pass, glm::dvec2 anchor) const {
  pass.textures["t_stand"] = &stand_;
  pass.uniforms["e_toStand"] = wrappedMapping(anchor, kSpacing, stand_.size());
  pass.uniforms["e_anchor"] = Value(anchor, 0, 0);
  pass.uniforms["e_treeSpacing"] = Value(kSpacing);
  pass.uniforms["e_tallestTree"] = Value(kTallest);
}

Work Forest::draw(Pass pass, const Shot& shot, glm::dvec2 anchor, double range,
                  glm::dvec2 heights) const {
  const glm::dvec2 eye(shot.camera().eye);
  const glm::ivec2 first = roundedDown(held_.low, Size(kGroveSide));
  std::vector<glm::vec4> groves;  // the south-west node, and the distance
  for (int y = first.y; y < held_.high.y; y += kGroveSide) {
    for (int x = first.x; x < held_.high.x; x += kGroveSide) {
      const glm::dvec2 low = glm::dvec2(x - 2, y - 2) * kSpacing - anchor;
      const glm::dvec2 high = low + (kGroveSide + 3) * kSpacing;
      const double distance = glm::distance(eye, glm::clamp(eye, low, high));
      if (distance < range && shot.sees({low, heights.x}, {high, heights.y + kTallest}) &&
          growsIn(Rect::ofSize(Size(kGroveSide)).moved({x, y})))
        groves.emplace_back(x, y, distance, 0);
    }
  }
  // Near ones first, so that the trees which they hide are not shaded.
  std::ranges::stable_sort(groves, {}, [](const glm::vec4& grove) { return grove.z; });
  bind(pass, anchor);
  shot.bind(pass, DepthTest::Nearest);
  pass.uniforms["e_groveSide"] = Value(kGroveSide);
  pass.uniforms["e_standNodes"] = Value(held_.low, held_.high);
  pass.uniforms["e_treeRange"] = Value(range);
  co_yield gpu_.paint(pass, mesh_, std::move(groves));
}

}  // namespace scree
