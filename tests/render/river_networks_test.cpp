#include "samples.hpp"
#include "scree/render/map_sampler.hpp"
#include "scree/render/sea.hpp"
#include "scree/scene/motion.hpp"

namespace scree::test {
namespace {

/// A scene's ground and water, in world units.
struct Survey {
  Raster<float> heights;
  Raster<float> depths;
  double step;
  double sea = 0;

  /// A `spacing` of 0 gives an export's ground, and any other a picture's.
  Survey(const Scene& scene, int side, double spacing = 0)
      : heights(Size(side)), depths(Size(side)), step(scene.number("scale") / (side - 1)) {
    const Lattice lattice{motionOf(scene).middle - scene.number("scale") / 2, glm::dvec2(step),
                          spacing};
    Samples samples{{Map::Height, {}}, {Map::Water, {}}};
    MapSampler sampler(gpu(), scene, side - 1);
    sampler.read(lattice, Rect::ofSize(Size(side)), samples).finish();
    Sea looks;
    looks.update(gpu(), scene, sampler.land().relief());
    sea = looks.height();
    heights.cells = std::move(samples[Map::Height]);
    depths.cells = std::move(samples[Map::Water]);
  }

  float surface(Size at) const { return heights[at] + depths[at]; }

  /// Whether it is under more than the film that keeps a thin river whole.
  bool deep(Size at) const { return depths[at] > 2e-4; }

  /// Whether it lies in a lake or the sea: among samples that are all wet, and all level.
  bool still(Size at) const {
    int level = 0;
    forEachNeighbour(depths.size, at, [&](Size other) {
      level += deep(other) && std::abs(surface(other) - surface(at)) < 5e-5 ? 1 : 0;
    });
    return level == 8 || heights[at] < sea;
  }

  /// The bodies of water that reach no lake, no sea and no border. The tip of a source may hang on
  /// by a corner, and a puddle of up to so many samples is let pass.
  int stranded(size_t puddle = 0) const {
    return static_cast<int>(std::ranges::count_if(watersOf(depths), [&](const auto& body) {
      bool hangsOn = false;
      forEachNeighbour(depths.size, body[0], [&](Size at) { hangsOn = hangsOn || depths[at] > 0; });
      if (body.size() <= puddle || (body.size() == 1 && hangsOn)) return false;
      return std::ranges::none_of(body,
                                  [&](Size at) { return onBorder(depths.size, at) || still(at); });
    }));
  }

  /// The slope of the water toward its bank that nine tenths of the shore stay under. The way to
  /// the bank is known only to some 12 degrees, so that much of the fall along it is let pass.
  double tilt() const {
    constexpr int kReach = 3;  // samples over which the way to the bank is found
    std::vector<double> tilts;
    forEachSample(depths.size - 2 * kReach, [&](Size at) {
      at += kReach;
      const Size east(1, 0);
      const Size north(0, 1);
      if (!deep(at + east) || !deep(at - east) || !deep(at + north) || !deep(at - north)) return;
      glm::dvec2 toBank(0);
      forEachSample(Size(2 * kReach + 1), [&](Size offset) {
        offset -= kReach;
        if (!deep(at + offset) && glm::length(glm::dvec2(offset)) < kReach + 0.5) toBank += offset;
      });
      if (glm::length(toBank) < 3 * kReach) return;
      const glm::dvec2 rise(surface(at + east) - surface(at - east),
                            surface(at + north) - surface(at - north));
      toBank = glm::normalize(toBank);
      const double fall = std::abs(rise.x * toBank.y - rise.y * toBank.x);
      tilts.push_back((std::abs(glm::dot(rise, toBank)) - 0.2 * fall) / (2 * step));
    });
    REQUIRE(tilts.size() > 200);
    std::ranges::sort(tilts);
    return tilts[tilts.size() * 9 / 10];
  }
};

Scene hillsUnder(const std::string& filters, int seed) {
  return sceneOf(
      fmt::format("gully --filter {} --set natural.water=0 --set seed={}", filters, seed));
}

const std::string kFork = "watershed --set scale=0.8 --set center=5.93,-1.7";

}  // namespace

TEST_CASE("Every river reaches a larger one, a lake or the sea") {
  const int seed = GENERATE(1, 2, 3, 4);
  CAPTURE(seed);
  CHECK(Survey(with(preset("watershed"), {fmt::format("seed={}", seed)}), 513).stranded() == 0);
  // Where the winding folds the plane over, it can leave a closed ring of water. This much cannot.
  const Scene hills = with(hillsUnder("rivers,terrace", seed), {"scale=3", "rivers.winding=0.7"});
  CHECK(Survey(hills, 513).stranded() == 0);
}

TEST_CASE("A river between two others, and a stream at a bend, do not stop short") {
  const auto joined = [](const std::string& scene, Size one, Size other) {
    return std::ranges::any_of(watersOf(Survey(sceneOf(scene), 257).depths), [&](const auto& body) {
      return std::ranges::count(body, one) + std::ranges::count(body, other) == 2;
    });
  };
  CHECK(joined(kFork, {100, 105}, {180, 136}));
  CHECK(Survey(sceneOf("isle --set scale=0.8 --set center=-0.19,0.1"), 257).stranded() == 0);
}

TEST_CASE("Gravel bars narrow the rivers, and dam none") {
  const Scene plain = with(preset("watershed"), {"scale=2", "center=5.93,-1.7", "rivers.width=3"});
  const auto wet = [](const Survey& survey) {
    return std::ranges::count_if(survey.depths.cells, [](float depth) { return depth > 0; });
  };
  const Survey barred(with(plain, {"rivers.bars=1"}), 257);
  CHECK(wet(barred) < wet(Survey(plain, 257)) * 9 / 10);
  CHECK(barred.stranded(8) == 0);
}

TEST_CASE("Rivers stay whole in a map of water of any size") {
  const int side = GENERATE(33, 100, 257, 512);
  CAPTURE(side);
  const Survey isle(sceneOf("isle --set scale=5.8 --set center=0.9,0.3"), side);
  CHECK(isle.stranded() == 0);
  CHECK(std::ranges::count(isle.depths.cells, 0.0F) > side * side / 6);
}

TEST_CASE_METHOD(Sandbox, "Rivers are level from bank to bank, whatever filters follow") {
  put("ramp.glsl", "void carve(Site at, inout Ground g) { g.height += 0.4 * at.position.x; }");
  const auto [filters, most] =
      GENERATE(std::pair{"rivers", 0.03}, std::pair{"rivers,terrace", 0.03},
               std::pair{"rivers,distort,dunes", 0.08}, std::pair{"rivers,ramp.glsl", 0.08});
  for (int seed = 1; seed <= 3; ++seed) {
    CAPTURE(filters, seed);
    const Scene scene = with(hillsUnder(filters, seed), {"scale=1.5", "rivers.width=2"});
    // On slopes as steep as the last two give, the mouths of side streams count for more.
    CHECK(Survey(scene, 385).tilt() < (most));
  }
}

TEST_CASE("The river of the gorge does not sag under its terraces") {
  CHECK(Survey(sceneOf("gorge --set scale=1 --set center=-25.2,-0.7"), 257).tilt() < 0.03);
}

TEST_CASE("A filter that lifts the whole land lifts its rivers, and changes nothing else") {
  const Scene scene = sceneOf(kFork);
  Survey lifted(with(scene, shaderOf("void carve(Site at, inout Ground g) { g.height += 0.5; }")),
                129);
  for (float& height : lifted.heights.cells) height -= 0.5F;
  CHECK(largestDifference(lifted.heights, Survey(scene, 129).heights) < 1e-5);
}

TEST_CASE("A river's bed and depth do not depend on the size of the export") {
  const Survey coarse(sceneOf(kFork), 33);
  const Survey fine(sceneOf(kFork), 129);
  forEachSample(coarse.heights.size, [&](Size at) {
    REQUIRE(coarse.heights[at] == fine.heights[4 * at]);
    if (fine.deep(4 * at)) REQUIRE(coarse.depths[at] == fine.depths[4 * at]);
  });
}

TEST_CASE("In a picture a confluence has no sill") {
  // The fork is in the middle, and the river leaves it to the north.
  const Survey fork(sceneOf("watershed --set scale=0.25 --set center=6.092,-1.675"), 129, 0.002);
  std::vector<float> deepest;
  for (int y = 64; y < 90; ++y) {
    const auto row = fork.depths.cells.begin() + int64_t{129} * y;
    deepest.push_back(*std::max_element(row, row + 129));
  }
  CHECK(std::ranges::min(deepest) > 0.95 * std::ranges::max(deepest));
}

TEST_CASE("A stream begins as a trickle") {
  // Its source is near the middle, and it runs to the west.
  const Survey source(sceneOf("isle --set scale=0.25 --set center=-0.235,-0.005"), 513);
  std::vector<int> widths;
  for (int x = 300; x >= 40; --x) {
    int width = 0;
    for (int y = 240; y < 380; ++y) width += source.depths[{x, y}] > 0 ? 1 : 0;
    if (width > 0) widths.push_back(width);
  }
  REQUIRE(widths.size() > 60);
  CHECK(2 * widths[5] <= widths.back());
}

TEST_CASE("The sea stays where it is under another look") {
  CHECK(sceneOf("isle --look contours").terrain().look.value("water").x == 0.22);
  CHECK(sceneOf("isle --look ice").terrain().look.value("sea").x == 0.22);
  CHECK(largestDifference(sampled(sceneOf("isle --look contours"), 33, Map::Water),
                          sampled(preset("isle"), 33, Map::Water)) == 0);
  CHECK(sceneOf("strata --look lava").terrain().look.value("pools").x > 0);
}

}  // namespace scree::test
