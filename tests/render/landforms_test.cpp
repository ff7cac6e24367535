// The shapes of glacial land, peaks, beds and dunes, measured on exported heights.
#include "support/support.hpp"

namespace scree::test {
namespace {

/// The slope at each inner sample of the scene's square, in degrees and in order.
std::vector<double> slopesOf(const Scene& scene, int side) {
  const Raster<float> heights = sampled(scene, side);
  const double across = 2 * scene.number("scale") / (side - 1);
  std::vector<double> slopes;
  for (int y = 1; y + 1 < side; ++y) {
    for (int x = 1; x + 1 < side; ++x) {
      const double rise = std::hypot(heights[{x + 1, y}] - heights[{x - 1, y}],
                                     heights[{x, y + 1}] - heights[{x, y - 1}]);
      slopes.push_back(glm::degrees(std::atan(rise / across)));
    }
  }
  std::ranges::sort(slopes);
  return slopes;
}

double shareBetween(const std::vector<double>& slopes, double least, double most) {
  const auto count = std::ranges::count_if(slopes, [&](double s) { return s > least && s < most; });
  return static_cast<double>(count) / static_cast<double>(slopes.size());
}

Scene beddedSlope() {
  const auto ramp = shaderOf(
      "void land(Site at, inout Ground g) { g.height = 0.5 * at.position.x; g.slope = vec2(0.5, "
      "0.0); g.relief = vec2(-0.5, 0.5); }");
  return with(sceneOf("strata --set scale=2 --filter beds --set beds.cap=0.8"), ramp);
}

Scene levelUnder(const std::string& filter) {
  const auto level = shaderOf("void land(Site at, inout Ground g) { g.slope = vec2(0.0); }");
  return with(sceneOf("strata --set scale=2 --filter " + filter), level);
}

}  // namespace

TEST_CASE("Under 1% of the cirque's land is steeper than 62 degrees, and much of it is talus") {
  for (const char* seed : {"seed=1", "seed=3", "seed=10", "seed=4711"}) {
    CAPTURE(seed);
    const std::vector<double> slopes = slopesOf(with(preset("cirque"), {"scale=20", seed}), 667);
    CHECK(shareBetween(slopes, 62, 90) < 0.01);
    CHECK(shareBetween(slopes, 45, 62) > 0.05);
    CHECK(shareBetween(slopes, 28, 37) > 0.12);
  }
}

TEST_CASE("A dune with a brink has a straight slip face of 32 to 34 degrees") {
  const Scene dunes = with(levelUnder("dunes"), {"dunes.smaller=0", "scale=3"});
  const std::vector<double> slopes = slopesOf(with(dunes, {"dunes.brink=true"}), 601);
  CHECK(shareBetween(slopes, 32, 34) > 0.8 * shareBetween(slopes, 27, 90));
  CHECK(shareBetween(slopes, 32, 34) > 0.1);
  CHECK(shareBetween(slopesOf(dunes, 601), 32, 34) < 0.05);
}

TEST_CASE("The most winding dunes have no cliffs or pits") {
  const Scene dunes = with(levelUnder("dunes"),
                           {"dunes.smaller=0", "scale=12", "dunes.brink=true", "dunes.winding=1"});
  CHECK(shareBetween(slopesOf(dunes, 1001), 50, 90) < 2e-4);
}

TEST_CASE("A peak stands where it is put, as high and as wide as it is told") {
  for (const char* form : {"peak.form=0", "peak.form=0.5", "peak.form=1"}) {
    CAPTURE(form);
    const Raster<float> heights =
        sampled(with(levelUnder("peak"),
                     {"peak.position=0.5,-0.2", "peak.height=0.3", "peak.width=0.8", form}),
                101);
    const auto summit =
        static_cast<int>(std::ranges::max_element(heights.cells) - heights.cells.begin());
    CHECK(glm::distance(glm::dvec2(summit % 101, summit / 101), {75, 40}) < 2.5);
    CHECK(heights.cells[summit] == Approx(0.3).margin(0.03));
    CHECK(heights[{68, 40}] > 0.02);
    CHECK(heights[{50, 40}] == 0);
  }
}

TEST_CASE("Talus buries the cliffs of beds in some places, and leaves them whole in others") {
  constexpr int kSide = 801;
  constexpr double kCliff = 0.003;  // a rise from one sample to the next, which is 50 degrees
  const Raster<float> heights = sampled(with(beddedSlope(), {"beds.ledges=0"}), kSide);
  std::vector<double> cliffHeights(kSide);  // all together, on each way up the slope
  for (int y = 0; y < kSide; ++y) {
    for (int x = 1; x < kSide; ++x) {
      const double rise = heights[{x, y}] - heights[{x - 1, y}];
      if (rise > kCliff) cliffHeights[y] += rise;
    }
  }
  CHECK(std::ranges::min(cliffHeights) / std::ranges::max(cliffHeights) < 0.77);
}

TEST_CASE("Beds cut an even slope into cliffs and benches, under a flat cap") {
  const std::vector<double> slopes = slopesOf(beddedSlope(), 401);
  CHECK(shareBetween(slopes, 55, 90) > 0.03);
  CHECK(shareBetween(slopes, 5, 22) > 0.25);
  CHECK(shareBetween(slopes, -1, 2) > 0.15);
}

}  // namespace scree::test
