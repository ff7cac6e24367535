#include <numeric>
#include <queue>

#include "samples.hpp"
#include "scree/input/open_file.hpp"
#include "scree/scene/brushes.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr int kSide = 513;

/// Any number of the ground, as if it were the height.
Raster<float> measured(const Scene& scene, const std::string& expression, int side) {
  return sampled(
      with(scene,
           shaderOf("void carve(Site at, inout Ground g) { g.height = " + expression + "; }")),
      side);
}

/// 1 in every connected body of more than `least` samples that meet a condition.
Raster<uint8_t> bodies(Size size, size_t least, const std::function<bool(Size)>& inside) {
  Raster<uint8_t> seen(size);
  Raster<uint8_t> kept(size);
  forEachSample(size, [&](Size start) {
    std::vector<Size> body;
    const auto add = [&](Size at) {
      if (std::exchange(seen[at], 1) == 0 && inside(at)) body.push_back(at);
    };
    add(start);
    for (size_t next = 0; next < body.size();) forEachNeighbour(size, body[next++], add);
    for (const Size at : body) kept[at] = body.size() > least ? 1 : 0;
  });
  return kept;
}

/// Floods the heights from the border and the outlets: Barnes and others' Priority-Flood. A pit is
/// ground that the flood raises by over 0.2% of the relief.
double shareInPits(const Raster<float>& heights, Raster<uint8_t> reached) {
  const float relief = std::ranges::max(heights.cells) - std::ranges::min(heights.cells);
  std::priority_queue<std::tuple<float, int, int>> shore;
  forEachSample(heights.size, [&](Size at) {
    if (onBorder(heights.size, at)) reached[at] = 1;
    if (reached[at] != 0) shore.emplace(-heights[at], at.x, at.y);
  });
  double pits = 0;
  while (!shore.empty()) {
    const float level = -std::get<0>(shore.top());
    const Size here(std::get<1>(shore.top()), std::get<2>(shore.top()));
    shore.pop();
    forEachNeighbour(heights.size, here, [&](Size at) {
      if (std::exchange(reached[at], 1) != 0) return;
      pits += level - heights[at] > 0.002 * relief ? 1 : 0;
      shore.emplace(-std::max(level, heights[at]), at.x, at.y);
    });
  }
  return pits / static_cast<double>(heights.cells.size());
}

double shareOf(const auto& cells, auto test) {
  return static_cast<double>(std::ranges::count_if(cells, test)) /
         static_cast<double>(cells.size());
}

/// Of the flowing water: how much rises by over 5 cm within two samples along its flow.
double shareUphill(const Scene& scene) {
  const Raster<float> depth = measured(scene, "waterDepth(g)", kSide);
  const Raster<float> surface = measured(scene, "g.water", kSide);
  const Raster<float> east = measured(scene, "g.flow.x", kSide);
  const Raster<float> north = measured(scene, "g.flow.y", kSide);
  std::vector<float> rises;
  forEachSample(Size(kSide - 4), [&](Size at) {
    at += 2;
    const glm::vec2 flow(east[at], north[at]);
    if (depth[at] <= 0 || glm::length(flow) < 0.2) return;
    const Size next = at + Size(glm::round(2.0F * glm::normalize(flow)));
    if (depth[next] > 0) rises.push_back(surface[next] - surface[at]);
  });
  REQUIRE(rises.size() > 1000);
  return shareOf(rises, [](float rise) { return rise > 5e-5; });
}

Scene riversOnHills() {
  return sceneOf("gully --filter rivers --set natural.water=0 --set scale=12");
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Watershed drains to the sea") {
  screeOutput("export watershed --size 3 -o a.tif");
  const float seaLevel = parseJson(contents("a.json"), "a")["seaLevelMetres"].get<float>() / 1000;
  int mostlyLand = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    const Scene scene = with(preset("watershed"), {fmt::format("seed={}", seed)});
    const Raster<float> heights = sampled(scene, kSide);
    const auto sea = bodies(heights.size, 500, [&](Size at) { return heights[at] < seaLevel; });
    CHECK(shareInPits(heights, sea) < 0.01);
    const double land = shareOf(sea.cells, [](int wet) { return wet == 0; });
    // A sample that a thin river only crosses has a film of 1e-4.
    const double wet = shareOf(sampled(scene, kSide, Map::Water).cells,
                               [](float depth) { return depth > 1.1e-4; });
    mostlyLand += land > 0.5 ? 1 : 0;
    CHECK((wet - (1 - land)) / land == Approx(0.0305).margin(0.0295));
  }
  CHECK(mostlyLand > 8);
}

TEST_CASE("Rivers on hills end in level lakes, where gullies alone leave pits") {
  const Scene scene = with(riversOnHills(), {"seed=" + std::to_string(GENERATE(1, 2, 3))});
  const Raster<float> surface = measured(scene, "g.water", kSide);
  const Raster<float> depth = sampled(scene, kSide, Map::Water);
  const auto lakes = bodies(depth.size, 0, [&](Size at) {
    int level = 0;
    forEachNeighbour(depth.size, at, [&](Size other) {
      level += depth[other] > 0 && std::abs(surface[other] - surface[at]) < 2e-5 ? 1 : 0;
    });
    return level == 8;
  });
  CHECK(shareOf(lakes.cells, [](int lake) { return lake != 0; }) > 0.01);
  CHECK(shareInPits(sampled(scene, kSide), lakes) < 0.03);
  CHECK(shareInPits(sampled(sceneOf("gully --set scale=12"), kSide), Raster<uint8_t>(depth.size)) >
        0.1);
}

TEST_CASE("Rivers run downhill") {
  CHECK(shareUphill(with(preset("watershed"), {"scale=2", "center=3.5,0"})) < 0.005);
  CHECK(shareUphill(with(riversOnHills(), {"scale=2"})) < 0.03);
}

TEST_CASE("Each control of the rivers does what it says") {
  const Scene usual = with(preset("watershed"), {"scale=5", "center=2.5,-1"});
  const auto wet = [&](const std::string& control) {
    return shareOf(measured(with(usual, {control}), "waterDepth(g)", 257).cells,
                   [](float depth) { return depth > 0; });
  };
  const auto meanHeight = [&](const std::string& control) {
    const std::vector<float> heights = sampled(with(usual, {control})).cells;
    return std::accumulate(heights.begin(), heights.end(), 0.0) / 48 / 48;
  };
  CHECK(wet("rivers.width=2") > 1.7 * wet("rivers.width=1"));
  CHECK(wet("rivers.winding=1.5") != wet("rivers.winding=0"));
  CHECK(meanHeight("rivers.depth=2") < meanHeight("rivers.depth=0.5") - 0.02);
  CHECK(meanHeight("rivers.valleys=0.3") > meanHeight("rivers.valleys=1") + 0.01);
}

TEST_CASE_METHOD(Sandbox, "Tiles of a land with rivers are exactly parts of the whole") {
  const std::string scene =
      GENERATE("watershed", "watershed --filter rivers,distort --set scale=60");
  screeOutput("export " + scene + " --size 129 -o whole.tif");
  screeOutput("export " + scene + " --size 65 --tiles 2 --tile 0,1 -o part.tif");
  const Raster<float> whole = readHeightmap("whole.tif")->metres;
  const Raster<float> part = readHeightmap("part_x0_y1.tif")->metres;
  int different = 0;
  forEachSample(part.size, [&](Size at) { different += part[at] != whole[at] ? 1 : 0; });
  CHECK(different == 0);
}

TEST_CASE("Rivers follow painted ground, and a stroke redraws all that they change") {
  Scene scene = with(riversOnHills(), {"scale=6", "drift=0"});
  Renderer renderer(gpu());
  scene.terrain().paintings = painted({}, {Brush::Raise, {2, 2}, 0.3, 0.1}, 6);
  draw(renderer, scene, Frame::whole(kSmall, 1));
  scene.terrain().paintings =
      painted(scene.terrain().paintings, {Brush::Lower, {0, 0}, 0.9, 0.6}, 6);
  CHECK(largestDifference(draw(renderer, scene, Frame::whole(kSmall, 1)), draw(scene)) <= 1);
  CHECK(shareOf(sampled(with(scene, {"scale=1"}), 48, Map::Water).cells,
                [](float depth) { return depth > 0; }) > 0.1);
}

TEST_CASE("A second filter of rivers is refused") {
  CHECK_THROWS_WITH(draw(sceneOf("gully --filter rivers,gully,rivers")), has("one filter"));
}

TEST_CASE_METHOD(Sandbox, "A user's own lake shows in every view, and in the map of water") {
  const std::string land =
      "void land(Site at, inout Ground g) { g.height = 0.0; g.slope = vec2(0.0); ";
  put("lake.glsl", land + "g.water = at.position.x > 0.0 ? 0.025 : DRY; }");
  const std::string scene =
      "gully --land lake.glsl --filter none --set natural.water=0 --set clouds=0 --set yaw=0 --set "
      "tilt=-60 --set pitch=80 --view ";
  for (const char* view : {"map", "orbit", "vista"}) {
    CAPTURE(view);
    const Picture picture = draw(sceneOf(scene + view));
    const glm::ivec3 west(picture[{50, 36}]);
    const glm::ivec3 east(picture[{78, 36}]);
    CHECK(east.z - east.x > west.z - west.x + 25);
  }
  screeOutput("export " + scene + "map --map water --size 8 -o a.tif");
  CHECK(readHeightmap("a.tif")->metres[{6, 3}] == Approx(25).margin(0.02));
  CHECK(readHeightmap("a.tif")->metres[{1, 3}] == 0);
  CHECK(parseJson(contents("a.json"), "a").at("seaLevelMetres").is_null());
  screeOutput("export " + scene + "map --map water --size 8 -o a.png");
  CHECK(readPicture("a.png")[{6, 3}].x == 255);
  CHECK(readPicture("a.png")[{1, 3}].x == 0);
}

TEST_CASE("Erosion and sharpness show on the continent over their whole range") {
  const std::string control = GENERATE("erosion=", "sharpness=");
  const Scene scene = sceneOf("watershed --filter none");
  for (int step = 0; step < 4; ++step) {
    CHECK(largestDifference(sampled(with(scene, {control + std::to_string(0.5 * step)})),
                            sampled(with(scene, {control + std::to_string(0.5 * step + 0.5)}))) >
          0.015);
  }
}

TEST_CASE("The continent can be one island") {
  const Raster<float> heights =
      sampled(sceneOf("watershed --set continent.island=true --set scale=24 --set center=0,0"), 49);
  CHECK(heights[{24, 24}] > 0.1);
  for (int i = 0; i < 49; ++i)
    CHECK(std::max({heights[{i, 0}], heights[{i, 48}], heights[{0, i}], heights[{48, i}]}) < -0.1);
}

}  // namespace scree::test
