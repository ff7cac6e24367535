#include "scree/render/land.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/vista_camera.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr Size kVista(256, 144);

/// Level ground at height 0, with a wall 0.3 high along y = 2.
Scene walled(const std::string& more = "") {
  const auto land = shaderOf(
      "void land(Site at, inout Ground g) { g.height = 0.3 * ramp(0.1, 0.05, abs(at.position.y - "
      "2.0)); }");
  return with(
      sceneOf(
          "strata --view vista --filter none --post none --set scale=3 --set yaw=0 --set tilt=0 "
          "--set clouds=0 --set mist=0 --set relief.rugged=0 " +
          more),
      land);
}

double brightnessAt(const Picture& picture, glm::dvec2 share) {
  return glm::dot(glm::dvec3(picture[Size(share * glm::dvec2(picture.size))]), glm::dvec3(1.0 / 3));
}

PickData pickDataOf(const Scene& scene) {
  Renderer renderer(gpu());
  draw(renderer, scene, Frame::whole(kVista));
  return renderer.viewFor(scene).pickData;
}

}  // namespace

TEST_CASE("The vista's tiles join without a seam") {
  const Scene scene = preset("dawn");
  const Picture whole = draw(scene, kVista, 5);
  const Picture tiled = drawInTiles(scene, kVista, {100, 50}, 5);
  CHECK(meanDifference(whole, tiled) < 0.05);
  CHECK(largestDifference(whole, tiled) < 24);  // a bough's edge may round the other way
}

TEST_CASE("A flight's frame is the same however it was reached, and its loop closes") {
  Scene scene = with(preset("dawn"), {"drift=2"});
  Renderer flying(gpu());
  Picture last;
  for (const double time : {0.0, 1.0, 2.0, 9.0, 9.5}) {
    scene.time = time;
    last = draw(flying, scene, Frame::whole(kVista));
  }
  CHECK(largestDifference(last, draw(scene, kVista)) <= 1);

  scene.loop = 8;
  const auto at = [&](double time) {
    scene.time = time;
    return draw(flying, scene, Frame::whole(kVista));
  };
  CHECK(meanDifference(at(0), at(7.9999)) < 0.2);
  CHECK(meanDifference(at(0), at(4)) > 2);
}

TEST_CASE("Nothing pops in flight") {
  Scene scene = with(preset("evening"), {"altitude=200", "drift=1"});
  Renderer renderer(gpu());
  Picture before = draw(renderer, scene, Frame::whole(kVista));
  std::vector<double> changes;
  for (int frame = 1; frame <= 60; ++frame) {
    scene.time = frame / 15.0;
    const Picture now = draw(renderer, scene, Frame::whole(kVista));
    changes.push_back(meanDifference(std::exchange(before, now), now));
  }
  CHECK(std::ranges::min(changes) > 0.05);
  for (size_t i = 1; i < changes.size(); ++i) CHECK(changes[i] < 1.35 * changes[i - 1]);
}

TEST_CASE("The eye rides above the ground and the water, by altitude times scale") {
  CHECK(pickDataOf(walled("--set altitude=100")).eyeHeight == Approx(0.1).margin(0.002));
  CHECK(pickDataOf(walled("--set altitude=100 --set scale=6")).eyeHeight ==
        Approx(0.2).margin(0.004));
  for (const char* y : {"1.91", "1.93", "2"}) {
    const Scene scene = walled(fmt::format("--set altitude=2 --set center=0,{}", y));
    CHECK(pickDataOf(scene).eyeHeight > Land(gpu(), scene).heightAt(scene.point("center")) + 0.001);
  }
  const PickData lake = pickDataOf(preset("dawn"));
  CHECK(lake.eyeHeight - lake.seaHeight.value() == Approx(0.012).margin(0.002));
}

TEST_CASE("Land runs from the feet to a far horizon") {
  const PickData far = pickDataOf(walled("--set yaw=180 --set altitude=1000"));
  CHECK(std::ranges::max(far.depths.cells) > 40);
  const PickData near = pickDataOf(walled("--set altitude=2 --set tilt=-80"));
  CHECK(std::ranges::min(near.depths.cells) > 0.0015);
  CHECK(std::ranges::max(near.depths.cells) < 0.003);
}

TEST_CASE("A knife-edged ridge that runs across the lattice has no saw teeth") {
  const double degrees = GENERATE(12.0, 40.0);
  const auto ridge = shaderOf(fmt::format(R"(void land(Site at, inout Ground g) {{
    g.height = max(0.3 - 3.0 * abs(dot(at.position, turn({} / 360.0).yx) - 2.0), 0.0); }})",
                                          degrees));
  const auto black = shaderOf("vec3 look(Surface s) { return vec3(0.0); }");
  const Scene scene =
      with(with(walled(fmt::format("--set yaw={} --set air=0 --set altitude=100", degrees)), ridge),
           black);
  const Picture picture = draw(scene, {1280, 720}, 5);
  std::vector<int> landRows(picture.size.x);
  for (int x = 0; x < picture.size.x; ++x) {
    for (int y = 0; y < picture.size.y; ++y) landRows[x] += picture[{x, y}].z < 60 ? 1 : 0;
  }
  int steps = 0;  // rows that the skyline climbs and falls, from one side to the other
  for (size_t x = 1; x < landRows.size(); ++x) steps += std::abs(landRows[x] - landRows[x - 1]);
  CAPTURE(degrees);
  CHECK(std::ranges::min(landRows) > 430);  // the horizon is at 360
  CHECK(steps < 500);                       // with every node left at its height, 670 and 1260
}

TEST_CASE("Far ground casts its shadow on near ground") {
  const auto ground = [](const char* sun) {
    const std::string light = fmt::format("--set azimuth=0 --set sun={}", sun);
    return brightnessAt(draw(walled(light), kVista), {0.5, 0.1}) /
           brightnessAt(draw(walled(light + " --set shadows=0"), kVista), {0.5, 0.1});
  };
  CHECK(ground("0.1") < 0.93);  // the shadow is 2.1 long
  CHECK(ground("0.2") > 0.99);
}

TEST_CASE("Banks of mist draw no upright stripes on a moving picture") {
  const Picture picture = draw(with(preset("dawn"), {"clouds=0"}), kVista);
  const int row = kVista.y * 72 / 100;  // over the far mountain, where the sky darkens to the right
  int largestRise = 0;
  for (int x = 20; x < kVista.x * 47 / 100; ++x)
    largestRise = std::max(largestRise, picture[{x, row}].x - picture[{x - 16, row}].x);
  CHECK(largestRise <= 1);
}

TEST_CASE("Water mirrors the land") {
  const Scene scene = with(with(walled("--set altitude=10 --set waves=0 --set azimuth=180"),
                                builtInShader(Kind::Look, "natural")),
                           {"natural.water=0.52", "natural.vegetation=0", "natural.snow=1.3",
                            "palette=mesa", "natural.tint=1"});
  const Picture picture = draw(scene, kVista);
  const auto isRed = [&](int row) { return picture[{128, row}].r > picture[{128, row}].b; };
  CHECK(isRed(72 + 8));
  CHECK(isRed(72 - 8));
  CHECK_FALSE(isRed(72 - 45));
}

TEST_CASE("The sky follows the sun and the palette") {
  const auto skyOf = [](const std::string& more) {
    return glm::ivec3(draw(walled("--set yaw=180 --set azimuth=200 " + more), kVista)[{128, 80}]);
  };
  const glm::ivec3 noon = skyOf("--set sun=1");
  const glm::ivec3 dusk = skyOf("--set sun=0.02");
  const glm::ivec3 ember = skyOf("--set sun=1 --set palette=ember");
  CHECK(noon.b > noon.r);
  CHECK(dusk.r > dusk.b + 20);
  CHECK(ember.r > ember.b + 20);
  CHECK(skyOf("--set sun=1 --set palette=lunar").g < noon.g / 3);
}

TEST_CASE("Every control of the vista shows, and none changes the land") {
  const Scene scene = with(preset("dawn"), {"altitude=60"});
  Renderer renderer(gpu());
  const Picture usual = draw(renderer, scene, Frame::whole(kSmall));
  for (const std::string change :
       {"scale=9", "sun=0.4", "altitude=300", "tilt=20", "fov=30", "yaw=90", "clouds=0.9",
        "mist=0.9", "air=4", "waves=1", "erosion=0.4", "sharpness=0"}) {
    CAPTURE(change);
    const Scene changed = with(scene, {change});
    CHECK(meanDifference(draw(renderer, changed, Frame::whole(kSmall)), usual) > 1);
    const bool reshapes = change.starts_with("erosion") || change.starts_with("sharpness");
    CHECK((Land(gpu(), changed).key() != Land(gpu(), scene).key()) == reshapes);
  }
}

TEST_CASE("Changing the view, or turning, keeps the place") {
  Scene scene = preset("evening");
  scene.time = 500;
  const Motion before = motionOf(scene);
  for (const View view : {View::Map, View::Orbit, View::Vista}) {
    setView(scene, view);
    CHECK(glm::distance(motionOf(scene).middle, before.middle) < 1e-4);
    CHECK(glm::distance(motionOf(scene).toSun, before.toSun) < 1e-4);
    CHECK(std::remainder(motionOf(scene).bearing - before.bearing, 360) == Approx(0).margin(1e-3));
  }
  turn(scene, "yaw", 70);
  CHECK(glm::distance(motionOf(scene).middle, before.middle) < 1e-4);
}

}  // namespace scree::test
