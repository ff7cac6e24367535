#include "scree/render/terrain_mesh.hpp"

#include <algorithm>
#include <map>

#include <glm/geometric.hpp>

namespace scree {
namespace {

constexpr int kPatchSide = ClipmapLayout::kPatchSide;
constexpr double kOpenSea = 0.006;  // the depth, in world units, past which no bed shows

std::vector<uint16_t> patchIndices() {
  constexpr int kRow = kPatchSide + 1;
  std::vector<uint16_t> indices;
  for (int y = 0; y < kPatchSide; ++y) {
    for (int x = 0; x < kPatchSide; ++x) {
      for (const int corner : {0, 1, kRow + 1, 0, kRow + 1, kRow})
        indices.push_back(static_cast<uint16_t>(y * kRow + x + corner));
    }
  }
  return indices;
}

struct PatchPicker {
  const Shot& shot;
  const ClipmapLayout& layout;
  const Clipmap& clipmap;
  double sea;
  std::map<int, Rect> held = {};        // by level
  std::vector<glm::vec4> patches = {};  // the south-west node, the layer, and the distance

  void pick(glm::ivec2 index, int level) {
    const double side = kPatchSide * ClipmapLayout::spacingOf(level);
    const glm::dvec2 low = glm::dvec2(index) * side - layout.anchor;
    const glm::dvec2 eye(shot.camera().eye);
    const glm::dvec2 away = glm::clamp(eye, low, low + side) - eye;
    const double distance = glm::length(glm::dvec3(away, layout.clearance));
    const double tall = 2 * layout.far;
    if (distance > layout.far ||
        !shot.sees({low, shot.camera().eye.z - tall}, {low + side, shot.camera().eye.z + tall}))
      return;
    // The box is tall, so it may be seen where the wedge holds no ground.
    const Rect nodes = Rect::ofSize(Size(kPatchSide + 1)).moved(index * kPatchSide);
    if (level > layout.finest &&
        distance < layout.meshReach * ClipmapLayout::spacingOf(level - 1)) {
      for (const Size child : {Size(0, 0), Size(1, 0), Size(0, 1), Size(1, 1)})
        pick(2 * index + child, level - 1);
    } else if (held.at(level).contains(nodes)) {
      const auto ends = clipmap.boundsOf(index, level);
      const bool hidden =
          ends && (ends->y < sea - kOpenSea ||
                   !shot.sees({low, std::max(ends->x, sea)}, {low + side, std::max(ends->y, sea)}));
      if (!hidden) patches.emplace_back(index * kPatchSide, level - layout.finest, distance);
    }
  }
};

}  // namespace

TerrainMesh::TerrainMesh() : mesh_(patchIndices()) {}

Work TerrainMesh::draw(Gpu& gpu, Pass pass, const Shot& shot, ClipmapLayout layout,
                       const Clipmap& clipmap, double sea) const {
  PatchPicker picker{shot, layout, clipmap, sea};
  for (int level = layout.finest; level <= layout.coarsest; ++level)
    picker.held[level] = layout.dressed(level);
  const Rect roots =
      layout.wedge(kPatchSide * ClipmapLayout::spacingOf(layout.coarsest), layout.far);
  for (int y = roots.low.y; y < roots.high.y; ++y) {
    for (int x = roots.low.x; x < roots.high.x; ++x) picker.pick({x, y}, layout.coarsest);
  }
  std::ranges::stable_sort(picker.patches, {}, [](const glm::vec4& patch) { return patch.w; });
  pass.uniforms["e_patchSide"] = Value(kPatchSide);
  co_yield gpu.paint(pass, mesh_, std::move(picker.patches));
}

}  // namespace scree
