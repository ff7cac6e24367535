#include "scree/scene/history.hpp"
#include "scree/scene/map_camera.hpp"
#include "scree/scene/motion.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE("Assignments reach shared controls, layers, repeated layers and the palette") {
  const Scene scene = sceneOf(
      "gully --post bloom,grain,bloom --set center=3,-1 --set gully.detail=2 "
      "--set bloom.2.radius=0.03 --set palette=#d4612e,#ae3f2e,#f29e5a,#672626");
  CHECK(scene.point("center") == glm::dvec2(3, -1));
  CHECK(scene.terrain().filters[0].value("detail").x == 2);
  CHECK(scene.post[0].values.empty());
  CHECK(scene.post[2].value("radius").x == 0.03);
  CHECK(printPalette(scene.palette) == "#d4612e,#ae3f2e,#f29e5a,#672626");
}

TEST_CASE("Assignments may be typed loosely") {
  const Scene clean = with(preset("gully"), {"gully.detail=2", "center=3,-1", "palette=rust"});
  CHECK(with(preset("Gully"), {" Gully.U_Detail = +2.0 ", "u_center=3, -1", "Palette= RUST"}) ==
        clean);
}

TEST_CASE("A bad assignment names its cause and changes nothing") {
  const auto [text, cause] = GENERATE(table<const char*, const char*>({
      {"scael=2", "did you mean 'scale'"},
      {"gully.detial=2", "did you mean 'gully.detail'"},
      {"palette=rsut", "did you mean 'rust'"},
      {"palette=#123456", "four"},
      {"scale=1000", "0.25 to 64"},
      {"scale=nan", "takes a number"},
      {"scale=inf", "takes a number"},
      {"scale=1,5", "takes a number"},
      {"seed=1.5", "whole numbers"},
      {"center=3", "2 numbers"},
      {"scale", "NAME=VALUE"},
  }));
  Scene scene = preset("gully");
  CHECK_THROWS_WITH(assign(scene, text), has(cause));
  CHECK_THROWS_AS(assign(scene, text), UsageError);
  CHECK(scene == preset("gully"));
}

TEST_CASE("A reset returns to the preset's value, or else to the default") {
  Scene scene = with(preset("alpine"), {"scale=9", "hills.height=0.1"});
  const Param& scale = *scene.shared.shader->param("scale");
  CHECK(startingValue(scene, scene.shared, scale).x == 2.4);
  CHECK(
      startingValue(scene, scene.terrain().land, *scene.terrain().land.shader->param("height")).x ==
      0.36);
  scene.origin.clear();
  CHECK(startingValue(scene, scene.shared, scale).x == 3);
}

TEST_CASE("A stack is refused past its limit") {
  CHECK(sceneOf("gully --post grain" + repeated(",grain", limits::kStack - 1)).post.size() == 32);
  CHECK_THROWS_WITH(sceneOf("gully --post grain" + repeated(",grain", limits::kStack)),
                    has("limit of 32"));
}

TEST_CASE("Changing the drift moves neither the land nor the sun") {
  const Scene before = sceneOf("strata --time 500");
  const Scene after = with(before, {"drift=1.7"});
  CHECK(glm::distance(motionOf(before).middle, motionOf(after).middle) < 1e-9);
  CHECK(glm::distance(motionOf(before).toSun, motionOf(after).toSun) < 1e-9);
}

TEST_CASE("Drift stays within the world for years") {
  for (const char* time : {"86400", "1e6", "3.3e7", "1e8"}) {
    const Scene scene = sceneOf(fmt::format("strata --set drift=2 --time {}", time));
    CHECK(glm::length(motionOf(scene).middle) <= 2 * kDriftRadius);
  }
}

TEST_CASE("Zooming keeps the ground under the pointer") {
  Scene scene = sceneOf("strata --time 40");
  const glm::dvec2 pointer(0.6, -0.2);
  const glm::dvec2 ground = mapToWorld(scene, pointer);
  zoomMap(scene, pointer, 0.5);
  CHECK(scene.number("scale") == preset("strata").number("scale") / 2);
  CHECK(glm::distance(mapToWorld(scene, pointer), ground) < 1e-9);
}

TEST_CASE("Undo and redo walk through every kind of edit") {
  RandomEdits edits(1);
  Scene scene = preset("gully");
  History history(scene);
  std::vector<Scene> steps = {scene};
  for (int i = 0; i < 60; ++i) {
    if (i % 3 == 0) edits.moveControl(scene);
    if (i % 3 == 1) edits.changeLayer(scene);
    if (i % 3 == 2) edits.paint(scene);
    if (history.record(scene)) steps.push_back(scene);
  }
  REQUIRE(steps.size() > 50);
  for (size_t i = steps.size() - 1; i > 0; --i) {
    history.undo(scene);
    CHECK(scene == steps[i - 1]);
  }
  CHECK_FALSE(history.canUndo(scene));
  while (history.canRedo()) history.redo(scene);
  CHECK(scene == steps.back());
}

TEST_CASE("Passing time is no edit, and undo does not turn it back") {
  Scene scene = preset("strata");
  History history(scene);
  scene.time = 30;
  CHECK_FALSE(history.record(scene));
  assign(scene, "seed=9");
  history.undo(scene);
  CHECK(scene == sceneOf("strata --time 30"));
}

}  // namespace scree::test
