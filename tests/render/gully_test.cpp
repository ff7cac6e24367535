#include <numeric>

#include "scree/render/land.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// The shipped filter with its pivots at their cells' corners, as the reference values need. Its
/// height is replaced by `result`, which may name any of the filter's locals.
double probeGully(const std::string& result, glm::dvec2 slope = {}, double rest = 0) {
  std::string text = builtInShader(Kind::Filter, "gully")->source.text();
  text = replaceAll(text, "octave < 2", "true");  // it hands on only the broad octaves' slope
  text.insert(text.rfind('}'), fmt::format("g.height = {};\n", result));
  Scene scene = sceneOf("gully --filter none");
  addLayer(scene, shaderOf(fmt::format("void land(Site at, inout Ground g) {{ g.size = 1.0;"
                                       "g.slope = vec2({}, {}); g.rest = float({}); }}",
                                       slope.x, slope.y, rest),
                           "plane"));
  addLayer(scene, shaderOf("vec2 randomVector(ivec2 node) { return vec2(0.0); }\n" + text, "copy"));
  return Land(gpu(), with(scene, {"copy.size=0.15"})).heightAt({0.37, 0.21});
}

double meanSlope(const Raster<float>& heights, double step) {
  double sum = 0;
  for (int y = 1; y < heights.size.y; ++y) {
    for (int x = 1; x < heights.size.x; ++x) {
      sum +=
          std::hypot(heights[{x, y}] - heights[{x - 1, y}], heights[{x, y}] - heights[{x, y - 1}]);
    }
  }
  return sum / step / static_cast<double>(Rect::ofSize(heights.size - 1).area());
}

}  // namespace

TEST_CASE("Phacelle noise has the reference values") {
  const std::string wave = "phacelle(vec2(0.3, 0.6), 0.7 * vec2(0.6, 0.8))";
  CHECK(probeGully(wave + ".x") == Approx(0.22505).margin(1e-4));
  CHECK(probeGully(wave + ".y") == Approx(0.00387).margin(1e-4));
}

TEST_CASE("The gully filter has the reference values") {
  const auto [slope, rest, change, ridge, gradient] =
      GENERATE(table<glm::dvec2, double, double, double, glm::dvec2>({
          {{0.3, 0.1}, 0.5, 0.002782, -0.1797, {-0.3690, -1.0846}},
          {{0.3, 0.1}, -0.5, -0.010868, -0.1797, {-0.3724, -1.0951}},
          {{0.02, -0.05}, 0.5, 0.022762, -0.2114, {-0.0955, -0.2451}},
          {{0.02, -0.05}, -0.5, -0.024461, -0.3701, {-0.1064, -0.2623}},
      }));
  CHECK(probeGully("g.height", slope, rest) == Approx(change).margin(5e-6));
  CHECK(probeGully("g.ridge", slope, rest) == Approx(ridge).margin(3e-4));
  CHECK(probeGully("g.slope.x", slope, rest) == Approx(gradient.x).margin(3e-4));
  CHECK(probeGully("g.slope.y", slope, rest) == Approx(gradient.y).margin(3e-4));
}

TEST_CASE("Gullies give gentle hills the reference's steepness and creases") {
  const Scene scene = sceneOf("gully --set hills.height=0.1875 --set scale=6");
  CHECK(meanSlope(sampled(with(scene, {"erosion=0"}), 1025), 6.0 / 1024) ==
        Approx(0.13).margin(0.02));
  CHECK(meanSlope(sampled(scene, 1025), 6.0 / 1024) == Approx(0.63).margin(0.06));
  const Raster<float> ridges = sampled(scene, 512, Map::Ridges);
  const auto creases =
      std::ranges::count_if(ridges.cells, [](float r) { return 2 * r - 1 < -0.4; });
  CHECK(static_cast<double>(creases) / 512 / 512 == Approx(0.08).margin(0.02));
}

TEST_CASE("With no erosion, the eroding filters leave the land as it is") {
  const Scene bare = sceneOf("gully --filter none --set erosion=0");
  const Scene filtered = sceneOf("gully --filter gully,gully-classic,rills --set erosion=0");
  CHECK(largestDifference(sampled(bare), sampled(filtered)) < 1e-6);
}

}  // namespace scree::test
