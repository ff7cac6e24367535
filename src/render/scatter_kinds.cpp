#include "scree/render/scatter_kinds.hpp"

#include "scree/base/limits.hpp"

namespace scree {
namespace {

ScatterKind trees() {
  const Stage near{{"scatter/trees/crown.frag"}, {"scatter/trees/quad.vert"}};
  const Stage distant{near.fragment, near.vertex, {"DISTANT"}};
  const std::vector<uint32_t> quad = {0, 1, 2, 2, 1, 3};
  return {.growsUnder = [](const Shader& look) { return look.hasForest(); },
          .rule = "scatter/trees/rule.glsl",
          .spacing = 1.0 / 128,
          .tallest = 0.026,
          .widest = 0.01747,
          .shapes = {{3, distant, quad}, {limits::kNumber, near, quad}}};
}

}  // namespace

const std::vector<ScatterKind>& scatterKinds() {
  static const std::vector<ScatterKind> kKinds = {trees()};
  return kKinds;
}

}  // namespace scree
