#include "samples.hpp"
#include "scree/scene/brushes.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr int kSamples = 65;
constexpr Size kWest(4, 32);
constexpr Size kMiddle(32, 32);
constexpr Size kEast(60, 32);

/// Ground that curves up to the east, from level to 63 degrees, under a user's filter that adds 1.
Scene raised(std::initializer_list<std::string> controls) {
  Scene scene = sceneOf("gully --filter none --set scale=1 --set drift=0");
  addLayer(scene,
           shaderOf("void land(Site at, inout Ground g) { float x = at.position.x + 0.5; "
                    "g.height = x * x; g.slope = vec2(2.0 * x, 0.0); g.relief = vec2(0.0, 1.0); }",
                    "bowl"));
  return with(with(scene, shaderOf("void carve(Site at, inout Ground g) { g.height += 1.0; }")),
              controls);
}

Raster<float> maskOf(Scene scene) {
  Raster<float> mask = sampled(scene, kSamples);
  scene.terrain().filters.clear();
  const Raster<float> bare = sampled(scene, kSamples);
  for (size_t i = 0; i < mask.cells.size(); ++i) mask.cells[i] -= bare.cells[i];
  return mask;
}

Scene dabbed(Scene scene, const Dab& dab) {
  scene.terrain().paintings = painted(scene.terrain().paintings, dab, scene.number("scale"));
  return scene;
}

}  // namespace

TEST_CASE("Any filter can be limited by height or by slope, with a soft edge") {
  const std::string band = GENERATE("own.mask.height=0.25,1", "own.mask.slope=45,90");
  const Raster<float> mask = maskOf(raised({band}));
  CHECK(mask[kWest] == Approx(0).margin(1e-5));
  CHECK(mask[kMiddle] == Approx(0.5).margin(0.01));
  CHECK(mask[kEast] == Approx(1));
  CHECK(maskOf(raised({band, "own.mask.invert=true"}))[kWest] == Approx(1));
  CHECK(maskOf(raised({band, "own.mask.softness=1"}))[kMiddle - Size(4, 0)] >
        mask[kMiddle - Size(4, 0)] + 0.02);
}

TEST_CASE("Patches cover the share of the land that is asked for") {
  const double share = GENERATE(0.0, 0.25, 0.7, 1.0);
  const Raster<float> mask =
      maskOf(raised({"scale=8", "own.mask.size=0.2", fmt::format("own.mask.patches={}", share)}));
  double sum = 0;
  for (const float cell : mask.cells) sum += cell;
  CHECK(sum / kSamples / kSamples == Approx(share).margin(0.06));
}

TEST_CASE("A painted mask limits a filter, can be erased, and is saved") {
  const Scene scene = dabbed(raised({"own.mask.painted=true"}), {Brush::Mask, {0, 0}, 0.3, 1});
  const Raster<float> mask = maskOf(sceneIn(printScene(scene, {})));
  CHECK(mask[kMiddle] == Approx(1));
  CHECK(mask[kEast] == Approx(0).margin(1e-5));
  CHECK(maskOf(dabbed(scene, {Brush::Unmask, {0, 0}, 0.3, 1}))[kMiddle] < 0.01);
}

TEST_CASE("A mask that is shown tints just the land where its filter acts, in every view") {
  Scene scene = sceneOf(std::string("gully --filter terrace --set terrace.mask.height=0.6,1 --set "
                                    "tilt=-30 --set altitude=1500 --view ") +
                        GENERATE("map", "orbit", "vista"));
  const auto tinted = [](const Picture& picture) {
    return std::ranges::count_if(
        picture.cells, [](glm::ivec3 pixel) { return std::min(pixel.x, pixel.z) > pixel.y + 20; });
  };
  CHECK(tinted(draw(scene)) < 10);
  assign(scene, "terrace.mask.show=true");
  CHECK(tinted(draw(scene)) > 200);
  CHECK(tinted(draw(scene)) < kSmall.x * kSmall.y / 2);
}

TEST_CASE("Flattened ground is level and free of erosion, until it is restored") {
  const Scene before = sceneOf("gully --set scale=2");
  const Scene flat = dabbed(before, {Brush::Flatten, {0, 0}, 0.5, 1, 1.6});
  const Raster<float> heights = sampled(with(flat, {"erosion=2"}), kSamples);
  for (int x = 26; x <= 38; ++x) CHECK(heights[{x, 34}] == Approx(1.6).margin(1e-5));
  CHECK(sampled(flat, kSamples)[kWest] == Approx(sampled(before, kSamples)[kWest]));
  CHECK(largestDifference(sampled(dabbed(flat, {Brush::Restore, {0, 0}, 3, 2})), sampled(before)) <
        1e-5);
}

TEST_CASE("A drawn river holds water that falls along its course") {
  Scene scene = sceneOf("gully --set scale=2 --set natural.water=0");
  for (int i = -80; i <= 80; ++i)
    scene = dabbed(scene, {Brush::River, {0.012 * i, 0}, 0.25, 1, 1.5 - 0.001 * i});
  const Raster<float> bed = sampled(scene, kSamples);
  const Raster<float> depth = sampled(scene, kSamples, Map::Water);
  for (int x = 8; x < 56; ++x) {
    CAPTURE(x);
    CHECK(depth[{x, 32}] > 0.001);
    CHECK(depth[{x, 36}] == 0);
    CHECK(bed[{x + 1, 32}] + depth[{x + 1, 32}] < bed[{x, 32}] + depth[{x, 32}]);
  }
}

TEST_CASE("The smallest River brush draws water, which stays whole in a coarse map") {
  Scene scene = sceneOf("gully --set scale=12 --set natural.water=0 --set drift=0");
  for (int i = -100; i <= 100; ++i) {
    const Dab dab{Brush::River, {0.016 * i, 0.007 * i}, 0.02 * 12, 1, 1.5 - 0.001 * i};
    scene.terrain().paintings = painted(scene.terrain().paintings, dab, 12);
  }
  const Raster<float> fine = sampled(with(scene, {"scale=2"}), 129, Map::Water);
  for (int x = 8; x < 120; ++x) CHECK(fine[{x, 64 + (x - 64) * 7 / 16}] > 0.001);
  const auto coarse = watersOf(sampled(scene, 33, Map::Water));
  REQUIRE(coarse.size() == 1);
  CHECK(coarse[0].size() > 9);
}

TEST_CASE("Dunes have gentle backs, and slip faces near the angle of repose") {
  const Raster<float> heights =
      sampled(sceneOf("desert --set scale=1.2 --set hills.height=0.02 --set dunes.wind=90 --set "
                      "dunes.winding=0 --set dunes.smaller=0"),
              257);
  std::vector<double> slopes;
  slopes.reserve(256);
  for (int x = 0; x < 256; ++x)
    slopes.push_back(glm::degrees(std::atan((heights[{x + 1, 9}] - heights[{x, 9}]) * 256 / 1.2)));
  CHECK(std::ranges::min(slopes) == Approx(-33).margin(3));
  CHECK(std::ranges::max(slopes) < 17);
}

TEST_CASE("Talus buries the foot of a cliff") {
  const Scene cliffs = sceneOf(
      "gully --filter terrace --set terrace.strength=1 --set terrace.cliffs=1 --set "
      "terrace.steps=3");
  const auto steepest = [](const Scene& scene) {
    return std::ranges::max(sampled(scene, 257, Map::Slope).cells);
  };
  const Scene buried = with(cliffs, {"terrace.talus=1"});
  CHECK(steepest(buried) < steepest(cliffs));
  CHECK(largestDifference(sampled(buried), sampled(cliffs)) > 0.01);
}

}  // namespace scree::test
