#include "scree/scene/brushes.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/scene/vista_camera.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

Motion motionAt(Scene scene, double seconds) {
  setTime(scene, seconds);
  return motionOf(scene);
}

Scene flown() {
  Scene scene = preset("evening");
  scene.phase = 400;
  return scene;
}

}  // namespace

TEST_CASE("A keyed bearing or scale leaves a flown eye where it stands") {
  const std::string control = GENERATE("yaw", "scale");
  Scene scene = with(flown(), {"drift=0"});
  const glm::dvec2 place = motionOf(scene).middle;
  assignKey(scene, control + "@0=1");
  assignKey(scene, control + "@2=60");
  for (const Scene& each : {scene, sceneIn(printScene(scene, {}))}) {
    for (const double time : {0.0, 1.0, 2.0})
      CHECK(glm::distance(motionAt(each, time).middle, place) < 1e-9);
  }
  setClamped(scene, control, {20, 0});
  CHECK(glm::distance(motionAt(scene, 2).middle, place) < 1e-9);
  setTime(scene, 2);
  CHECK(glm::distance(motionOf(withPlainDrift(scene)).middle, place) < 1e-9);
  assign(scene, control + "=5");
  CHECK(glm::distance(motionOf(scene).middle, place) < 1e-9);
}

TEST_CASE("A keyed view stays when the speed or the bearing is changed later") {
  Scene scene = flown();
  assignKey(scene, "center@0=1,2");
  assignKey(scene, "center@2=2,2");
  const Scene keyed = scene;
  setTime(scene, 5);
  setClamped(scene, GENERATE("drift", "yaw"), {0, 0});
  for (const double time : {0.0, 2.0})
    CHECK(glm::distance(motionAt(scene, time).middle, motionAt(keyed, time).middle) < 1e-9);
}

TEST_CASE("A glide turns the short way, and does not stop at a key") {
  const Scene turning = sceneOf("dawn --set drift=0 --key yaw@0,glide=350 --key yaw@2=10");
  CHECK(frameOf(turning, 0.5).number("yaw") == Approx(355));
  CHECK(frameOf(turning, 1.5).number("yaw") == Approx(5));
  CHECK(frameOf(sceneOf("dawn --key yaw@0=350 --key yaw@2=10"), 1).number("yaw") == Approx(180));

  Scene scene = with(preset("dawn"), {"drift=0", "center=0,0"});
  keyCamera(scene);
  for (const auto& [time, place] : {std::pair(2.0, glm::dvec2(2, 0)), {4.0, {4, 2}}}) {
    setTime(scene, time);
    setClamped(scene, "center", place);
  }
  CHECK(scene.shared.tracks.size() == 5);
  CHECK(sceneIn(printScene(scene, {})).shared.tracks == scene.shared.tracks);
  CHECK(motionAt(scene, 2).middle == glm::dvec2(2, 0));
  for (const double step : {-1e-4, 1e-4}) {
    const glm::dvec2 velocity = (motionAt(scene, 2 + step).middle - glm::dvec2(2, 0)) / step;
    CHECK(glm::distance(velocity, glm::dvec2(1, 0.5)) < 1e-3);
  }
}

TEST_CASE("Over an imported land, altitude is in real metres at any scale") {
  Elevation elevation;
  elevation.metres = Raster<float>(Size(64));
  elevation.cell = {300, 300};
  Scene scene = with(preset("dawn"), {"altitude=500", "scale=19"});
  scene.terrain().heightmap = makeHeightmap(elevation);
  CHECK(clearanceOf(scene) * scene.terrain().heightmap->unit == Approx(500));
}

TEST_CASE("A brush with a limit builds a hill and no tower, however long it is held") {
  const Brush brush = GENERATE(Brush::Raise, Brush::Lower);
  const Dab dab{.brush = brush, .radius = 0.125, .amount = 0.05, .tallest = 0.35};
  Paintings paintings;
  for (int i = 0; i < 200; ++i) paintings = painted(paintings, dab, 3);
  CHECK(std::abs(paintings.of(PaintChannel::Heights)->at({0, 0}).x) ==
        Approx(0.35 * 0.125).epsilon(0.01));
}

TEST_CASE("A broken tour is refused with its line") {
  const auto read = [](const std::string& tour) {
    return sceneIn("{\"version\": 1,\n\"tour\": " + tour + "}");
  };
  CHECK(read(R"({"interval": 2, "stations": ["0,0,0", [1, 0, 90]]})").tour->lap() == 4);
  CHECK_THROWS_WITH(read(R"({"interval": 2, "stations": []})"), has("test.scree:2"));
  CHECK_THROWS_WITH(read(R"({"stations": ["0,0,0"]})"), has("interval"));
  CHECK_THROWS_WITH(read(R"({"interval": 2, "stations": ["0,0"]})"), has("3 numbers"));
}

TEST_CASE("A layer's comments say how the panel shows its controls") {
  const std::string land =
      "uniform float u_level;  // 0.5 [0..1]\nuniform float u_foam;  // 0.5 [0..1]\n"
      "void land(Site at, inout Ground g) { g.height = u_level * u_foam; }\n// @panel Water\n";
  const Shared<Shader> shader =
      shaderOf(land + "// @panel u_level \"Tide's reach\"\tlight telling length vista\n");
  const Param& level = *shader->param("level");
  CHECK(level.label == "Tide's reach");
  CHECK(level.panel.group == Group::Light);
  CHECK(level.panel.telling);
  CHECK(level.panel.unit == DisplayUnit::Length);
  CHECK(level.panel.views == Words{"vista"});
  CHECK(shader->param("foam")->panel.group == Group::Water);
  CHECK_FALSE(shader->param("foam")->panel.telling);
  CHECK_THROWS_WITH(shaderOf(land + "// @panel u_level teling"), has(":5") && has("telling"));
  CHECK_THROWS_WITH(shaderOf(land + "// @panel u_none"), has(":5"));
}

}  // namespace scree::test
