// What stands on the land.
#include "scree/render/scatter.hpp"
#include "scree/scene/brushes.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

/// The nodes of all the trees among some.
std::vector<std::pair<float, float>> treesIn(Scatter& trees, const Scene& scene,
                                             const Rect& nodes) {
  const ScatterArea area{nodes, 80, limits::kNumber};
  const Land land(gpu(), scene);
  trees.place(scene, land, land.relief(), area).finish();
  MeshLayout mesh;
  mesh.heights = {-1, 1};
  const ScatterViewer viewer{{0, 0, 100}, 1, [](glm::dvec3, glm::dvec3) { return true; }};
  std::vector<std::pair<float, float>> all;
  for (const Scatter::Instances& instances : trees.visible(viewer, mesh, area)) {
    for (const glm::vec4& node : instances) all.emplace_back(node.x, node.y);
  }
  std::ranges::sort(all);
  return all;
}

}  // namespace

TEST_CASE("A tree stands in the same place in both views, and however the view came there") {
  const Rect nodes{{-30, -20}, {40, 50}};
  Scatter fresh(gpu(), scatterKinds().front());
  const auto orbit = treesIn(fresh, sceneOf("gully --view orbit"), nodes);
  const auto count = std::ssize(orbit);
  CHECK(count > nodes.area() / 50);
  CHECK(count < nodes.area() * 9 / 10);

  Scatter moving(gpu(), scatterKinds().front());
  const Scene vista = sceneOf("gully --view vista");
  for (const int step : {90, 45, 13}) treesIn(moving, vista, nodes.moved({step, -step / 2}));
  CHECK(treesIn(moving, vista, nodes) == orbit);
  CHECK(treesIn(moving, with(vista, {"natural.trees=0"}), nodes).empty());
}

TEST_CASE("The brush plants and fells trees, leaves the heights alone, and is saved") {
  const Rect nodes{{-8, -8}, {8, 8}};
  const Scene scene = sceneOf("gully --view vista --set natural.water=0");
  Scatter trees(gpu(), scatterKinds().front());
  for (const Brush brush : {Brush::Plant, Brush::Fell}) {
    Scene brushed = scene;
    brushed.terrain().paintings = painted({}, {brush, {0, 0}, 0.8, 1}, 3);
    brushed = sceneIn(printScene(brushed));
    const auto count = std::ssize(treesIn(trees, brushed, nodes));
    CHECK((brush == Brush::Plant ? nodes.area() - count : count) < 5);
    CHECK(largestDifference(sampled(brushed), sampled(scene)) == 0);
  }
}

TEST_CASE(
    "A wrapping window asks for each node that it lacks once, and never for one that it has") {
  RandomEdits random(3);
  WrappingWindow window(Size(12, 9), {5, -2});
  Raster<glm::ivec2> texture(window.size());
  texture.cells.assign(texture.cells.size(), glm::ivec2(999));
  Rect nodes = Rect::ofSize({10, 8});
  for (int step = 0; step < 300; ++step) {
    nodes = nodes.moved({random.below(9) - 4, random.below(9) - 4});
    const int64_t kept = window.held().within(nodes).area();
    int64_t drawn = 0;
    for (const WrappedPart& part : window.missingParts(nodes)) {
      for (const Rect& texel : tilesOf(part.texels, Size(1)))
        texture[texel.low] = texel.low + part.shift;
      drawn += part.texels.area();
    }
    REQUIRE(drawn == nodes.area() - kept);
    if (step % 7 == 0) continue;  // as if the drawing had been abandoned at its last pause
    window.hold(nodes);
    for (const Rect& node : tilesOf(nodes, Size(1)))
      REQUIRE(texture[window.texelOf(node.low)] == node.low);
  }
}

}  // namespace scree::test
