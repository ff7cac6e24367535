#include "samples.hpp"
#include "scree/input/open_file.hpp"
#include "scree/scene/river_course.hpp"
#include "support/terrain.hpp"

namespace scree::test {
namespace {

constexpr Size kSize(161, 121);
constexpr Size kCrater(40, 22);  // its column, and its row from the north
constexpr int kSill = 110;       // a column

double valleyRow(int column) {
  return 75 + 12 * std::sin(column / 17.0);
}

/// A winding valley that falls to the east, with a false sill of 12 m. North of it is a crater.
double valley(int column, int row) {
  const double fromCrater = glm::distance(glm::dvec2(column, row), glm::dvec2(kCrater));
  const double floor = 500 - column + (column == kSill ? 12 : 0);
  return floor + 6 * std::abs(row - valleyRow(column)) - 20 * std::max(10 - fromCrater, 0.0);
}

Size sampleOf(int column, double row) {
  return {column, kSize.y - 1 - std::lround(row)};
}

struct Valley : Sandbox {
  Valley() { writeWithGdal("-ot Float32 valley.tif", kSize, valley); }

  static std::pair<Raster<float>, Raster<float>> exported(const std::string& options) {
    screeOutput("export valley.tif --map height,water -o a.tif " + options);
    return {readHeightmap("a_height.tif")->metres, readHeightmap("a_water.tif")->metres};
  }
};

}  // namespace

TEST_CASE_METHOD(Valley, "Real rivers run down a heightmap's valley, and leave the rest alone") {
  const auto [heights, depths] = exported("--filter rivers --set rivers.count=0.4 --size 161x121");
  const Raster<float> given = readHeightmap("valley.tif")->metres;
  for (int column = 60; column < kSize.x; ++column) {
    const Size floor = sampleOf(column, valleyRow(column));
    CAPTURE(column);
    CHECK(std::max({depths[floor - Size(0, 1)], depths[floor], depths[floor + Size(0, 1)]}) > 0);
    const Size side = floor - Size(0, 12);
    CHECK(depths[side] == 0);
    CHECK(heights[side] == Approx(given[side]).margin(0.01));
  }
  CHECK(largestDifference(heights, given) < 40);
  const Size sill = sampleOf(kSill, valleyRow(kSill));
  CHECK(heights[sill] < given[sill] - 6);
  CHECK(depths[sill - Size(2, 0)] < 3);
}

TEST_CASE_METHOD(Valley, "A real basin holds a level lake, whatever filters follow") {
  const std::string filters = GENERATE("rivers", "gully,rivers,terrace");
  const auto [heights, depths] = exported("--size 161x121 --filter " + filters);
  const Size middle = sampleOf(kCrater.x, kCrater.y);
  CHECK(depths[middle] > 60);
  forEachSample(Size(7), [&, &heights = heights, &depths = depths](Size at) {
    at += middle - 3;
    CHECK(heights[at] + depths[at] == Approx(heights[middle] + depths[middle]).margin(0.2));
  });
}

TEST_CASE_METHOD(Valley, "Real rivers stay whole at any size, and their tiles join exactly") {
  for (const char* size : {"41x31", "321x241"}) {
    const Raster<float> depths = exported(std::string("--filter rivers --size ") + size).second;
    for (const std::vector<Size>& body : watersOf(depths))
      CHECK(std::ranges::any_of(body, [&](Size at) { return onBorder(depths.size, at); }));
  }
  const auto whole = exported("--filter rivers,gully --size 129");
  screeOutput(
      "export valley.tif --filter rivers,gully --map height,water --size 65 --tiles 2 "
      "--tile 1,1 -o part.tif");
  const Raster<float> heights = readHeightmap("part_height_x1_y1.tif")->metres;
  const Raster<float> depths = readHeightmap("part_water_x1_y1.tif")->metres;
  CHECK(std::ranges::max(depths.cells) > 0);
  forEachSample(heights.size, [&](Size at) {
    REQUIRE(heights[at] == whole.first[at + Size(64, 0)]);
    REQUIRE(depths[at] == whole.second[at + Size(64, 0)]);
  });
}

TEST_CASE_METHOD(Valley, "The count and the width of real rivers redraw a cached picture") {
  const Scene scene = sceneOf("valley.tif --filter rivers --view map --set scale=2");
  Renderer renderer(gpu());
  const Picture usual = draw(renderer, scene, Frame::whole(kSmall, 1));
  for (const char* control : {"rivers.count=2.5", "rivers.width=8", "rivers.course=invented"}) {
    CAPTURE(control);
    draw(renderer, scene, Frame::whole(kSmall, 1));
    CHECK(largestDifference(draw(renderer, with(scene, {control}), Frame::whole(kSmall, 1)),
                            usual) > 10);
  }
}

TEST_CASE_METHOD(Valley, "Rivers are real when added, and invented in a scene that does not say") {
  const Scene added = sceneOf("valley.tif --filter rivers");
  CHECK(hasRealRivers(added.terrain()));
  CHECK(hasRealRivers(sceneOf("watershed --heightmap valley.tif").terrain()));
  CHECK(hasRealRivers(sceneIn(printScene(added)).terrain()));
  CHECK(!hasRealRivers(sceneOf("gully --filter rivers").terrain()));

  Json saved = parseJson(printScene(added), "added");
  REQUIRE(saved["filters"][0]["values"].erase("course") == 1);
  CHECK(largestDifference(sampled(sceneIn(saved.dump())),
                          sampled(with(added, {"rivers.course=invented"}))) == 0);
  saved["filters"][0] = "rivers";
  CHECK(!hasRealRivers(sceneIn(saved.dump()).terrain()));
}

}  // namespace scree::test
