#include "scree/render/terrain_mesh.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "scree/render/scatter_kinds.hpp"

namespace scree {
namespace {

struct PatchPicker {
  const MeshLayout& layout;
  const Projection& projection;
  const PatchHeights& heightsOf;
  std::vector<glm::vec4> patches = {};

  void pick(glm::ivec2 patch, int level) {
    const double side = kPatchSide * spacingOfLevel(level);
    const glm::dvec2 low = glm::dvec2(patch) * side - layout.anchor;
    const auto isSeen = [&](glm::dvec2 heights) {
      return projection.sees({low, heights.x}, {low + side, heights.y});
    };
    const glm::dvec2 eye(projection.camera().eye);
    const glm::dvec2 away = glm::clamp(eye, low, low + side) - eye;
    const double distance = glm::length(glm::dvec3(away, layout.clearance));
    if (distance > layout.far || !isSeen(layout.heights)) return;
    if (level > layout.finest && distance < layout.radius * spacingOfLevel(level - 1)) {
      for (const Size child : {Size(0, 0), Size(1, 0), Size(0, 1), Size(1, 1)})
        pick(2 * patch + child, level - 1);
    } else if (const auto heights = heightsOf(patch, level); heights && isSeen(*heights)) {
      patches.emplace_back(patch * kPatchSide, level - layout.finest, distance);
    }
  }
};

}  // namespace

MeshLayout MeshLayout::coarser(double share) const {
  MeshLayout result = *this;
  result.radius = std::max(kLeastRadius, share * radius);
  return result;
}

void MeshLayout::bind(Pass& pass) const {
  pass.uniforms["e_anchor"] = Value(anchor, 0, 0);
  pass.uniforms["e_finest"] = Value(spacingOfLevel(finest));
  pass.uniforms["e_lastLayer"] = Value(coarsest - finest);
  pass.uniforms["e_clearance"] = Value(clearance);
  pass.uniforms["e_meshRadius"] = Value(radius);
  pass.uniforms["e_patchSide"] = Value(kPatchSide);
}

std::vector<glm::vec4> visiblePatches(const MeshLayout& layout, const Projection& projection,
                                      const PatchHeights& heightsOf) {
  PatchPicker picker{layout, projection, heightsOf};
  for (int y = layout.roots.low.y; y < layout.roots.high.y; ++y) {
    for (int x = layout.roots.low.x; x < layout.roots.high.x; ++x)
      picker.pick({x, y}, layout.coarsest);
  }
  std::ranges::stable_sort(picker.patches, {}, [](const glm::vec4& patch) { return patch.w; });
  return std::move(picker.patches);
}

IndexMesh patchGrid(int rows) {
  return IndexMesh(gridIndices({kPatchSide, rows}, 1));
}

}  // namespace scree
