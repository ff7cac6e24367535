#include <numeric>

#include "scree/export/exports.hpp"
#include "scree/input/open_file.hpp"
#include "support/terrain.hpp"

namespace scree::test {
namespace {

/// Exports a land that rises to the east and north from a sea, with a lake in its south-east and a
/// colour that tells the place. Its sea is at 60 m, and its lake at 115 m.
void exportProbeMesh() {
  put("shore.glsl", R"(void land(Site at, inout Ground g) {
    g.height = dot(at.position + 0.5, vec2(0.1, 0.2));
    g.relief = vec2(0.0, 0.3);
    if (distance(at.position, vec2(0.35, -0.42)) < 0.06) g.water = 0.115;
  })");
  put("place.glsl", R"(float waterLevel() { return 0.2; }
    vec3 look(Surface s) { return toLinear(vec3(s.position + 0.5, 0.0)); })");
  screeOutput(
      "export gully --land shore.glsl --look place.glsl --filter none --set scale=1 --size 65 "
      "--triangles 9000 --engine blender --map height,water --datum sea -o a.glb");
}

/// An importer's answers at three places, each east and north in metres.
void checkProbes(const std::function<std::string(const std::string& places)>& run) {
  exportProbeMesh();
  const std::string out = run("[[-400,-400],[350,-420],[-250,250]]");
  const Json seen =
      parseJson(out.substr(out.find("[{"), out.rfind("}]") + 2 - out.find("[{")), out);
  const std::array<std::array<double, 4>, 3> expected = {
      {{-30, 0, 0.1, 0.1}, {41, 55, 0.85, 0.08}, {115, 0, 0.25, 0.75}}};
  for (size_t i = 0; i < expected.size(); ++i) {
    CAPTURE(i);
    CHECK(seen[i]["terrain"].get<double>() == Approx(expected.at(i)[0]).margin(0.1));
    CHECK(seen[i]["water"].get<double>() == Approx(expected.at(i)[1]).margin(0.1));
    CHECK(seen[i]["colour"][0].get<double>() == Approx(expected.at(i)[2]).margin(0.015));
    CHECK(seen[i]["colour"][1].get<double>() == Approx(expected.at(i)[3]).margin(0.015));
  }
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "In Blender, the land, its texture and its water line up") {
  need("blender");
  checkProbes([](const std::string& places) {
    return outputOf({"blender", "--background", "--factory-startup", "--python-exit-code", "1",
                     "--python", (sourceFolder() / "tests/export/probe-glb.py").string(), "--",
                     "a_height.glb", places});
  });
}

TEST_CASE_METHOD(Sandbox, "In three.js, the land, its texture and its water line up") {
  need("chromium");
  checkProbes([](const std::string& places) {
    const Outcome outcome = runNode("probe-glb.js", {"a_height.glb", places});
    INFO(outcome.errors);
    REQUIRE(outcome.code == 0);
    return outcome.out;
  });
  CHECK(parseJson(runNode("validate-glb.js", {"a_height.glb"}).out,
                  "report")["issues"]["numErrors"] == 0);
}

TEST_CASE_METHOD(Sandbox, "Each map of a set is the file that it would be alone") {
  screeOutput("export watershed --size 65 --map ALL -o set.png");
  REQUIRE(filesIn(".").size() == 12);
  for (const std::string& map : mapNames()) {
    if (map == "albedo-linear") continue;
    CAPTURE(map);
    screeOutput("export watershed --size 65 -o one.png --map " + map);
    CHECK(notesOf("set")["maps"][map] == "set_" + map + ".png");
    CHECK((contents("one.png") == contents("set_" + map + ".png")));
  }
  CHECK(readHeightmap("set_height.png")->cell.x == 187.5);
}

TEST_CASE("A set evaluates the ground once") {
  const Sandbox sandbox;
  Warnings warnings;
  Progress progress;
  const TerrainRequest request{.output = "a.tif",
                               .maps = parseMaps("height,normal,splat,trees"),
                               .size = Size(98),
                               .range = glm::dvec2(0, 1)};
  const int64_t before = gpu().counts.heights;
  exportTerrain(gpu(), preset("gully"), TerrainPlan(preset("gully"), request, warnings), progress)
      .finish();
  // With a rim, and the coarse survey that tells whether all of it is sea floor.
  CHECK(gpu().counts.heights - before == 100 * 100 + 129 * 129);
}

TEST_CASE_METHOD(Sandbox, "A set that fails leaves the earlier one whole") {
  const std::string command = "export gully --size 33 --map height,normal,water -o a.r16";
  screeOutput(command);
  const std::string heights = contents("a_height.r16");
  std::filesystem::permissions("a_water.png", std::filesystem::perms::owner_read);
  CHECK(runScree(command + " --set seed=8").code == 1);
  CHECK((contents("a_height.r16") == heights));
  CHECK(filesIn(".") == Words{"a.json", "a_height.r16", "a_normal.png", "a_water.png"});
}

TEST_CASE_METHOD(Sandbox, "Tiles for Unreal and Godot butt, in every map") {
  const std::string command = "export watershed --map height,occlusion,flow --engine godot --size ";
  screeOutput(command + "192 -o whole.exr");
  CHECK_THAT(runScree(command + "64 --tiles 3 -o t.exr").errors, has("--edges shared"));
  for (const std::string map : {"height", "occlusion", "flow"}) {
    const Raster<float> whole = readHeightmap("whole_" + map + ".exr")->metres;
    const Raster<float> part = readHeightmap("t_" + map + "_x2_y1.exr")->metres;
    Raster<float> cut(Size(64));
    for (int y = 0; y < 64; ++y) std::copy_n(&whole[{128, 64 + y}], 64, &cut[{0, y}]);
    CHECK(largestDifference(part, cut) == 0);
  }
  CHECK_THAT(runScree(command + "64 --tiles 2 --edges shared -o s.exr").errors, !has("--edges"));
  CHECK(readHeightmap("s_height_x0_y0.exr")->metres[{63, 5}] ==
        readHeightmap("s_height_x1_y0.exr")->metres[{0, 5}]);
}

TEST_CASE_METHOD(Sandbox, "Unreal gets grey layers, and a description of each raw file") {
  screeOutput("export alpine --engine unreal --size 127 --map height,splat -o a.r16");
  CHECK(notesOf("a_height") == Json{{"width", 127}, {"height", 127}, {"bbp", 16}});
  CHECK(largestDifference(readWithGdal("a_splat_plants.png"), readWithGdal("a_splat.png", 3)) == 0);
  CHECK(largestDifference(readWithGdal("a_splat_snow.png"), readWithGdal("a_splat.png", 4)) == 0);
  screeOutput("export alpine --engine unreal --size 127 -o b.r16");
  CHECK(notesOf("b")["bbp"] == 16);
}

TEST_CASE_METHOD(Sandbox, "A size or a spacing that an engine refuses gets the nearest that fits") {
  CHECK_THAT(runScree("export gully --engine unreal --size 120 -o a").errors, has("--size 127"));
  CHECK_THAT(runScree("export gully --engine godot --size 32 --set scale=6.2 -o a").errors,
             has("--set metres=500"));
  CHECK(runScree("export gully --engine godot --size 32 --set scale=6.2 --set metres=500 -o a")
            .errors.empty());
}

TEST_CASE_METHOD(Sandbox, "The sea can be the datum, and the sidecar places the water") {
  screeOutput("export island --engine unreal --size 127 -o world.png");
  screeOutput("export island --engine unreal --size 127 --datum sea -o sea.png");
  const double level = notesOf("world")["seaLevelMetres"];
  CHECK(notesOf("world")["settings"]["Water Z"].get<double>() == Approx(100 * level));
  CHECK(notesOf("sea")["settings"]["Water Z"] == 0);
  CHECK(readHeightmap("sea.png")->metres[{60, 60}] ==
        Approx(readHeightmap("world.png")->metres[{60, 60}] - level).margin(0.02));
  CHECK_THAT(runScree("export strata --datum sea -o dry.png").errors, has("no sea"));
}

TEST_CASE_METHOD(Sandbox, "A locked square is saved, and stays while the view moves") {
  Scene scene = preset("gully");
  scene.terrain().square = {{1, -2}, 1.5};
  saveScene("locked.scree", scene);
  screeOutput("export locked.scree --set center=9,9 --set scale=7 --time 50 --size 17 -o a.tif");
  screeOutput("export gully --set center=1,-2 --set scale=1.5 --size 17 -o b.tif");
  CHECK((contents("a.tif") == contents("b.tif")));
}

TEST_CASE("Occlusion, flow and curvature follow the ground's real shape") {
  const auto land = [](const std::string& height) {
    return with(
        sceneOf("strata --filter none --set scale=2"),
        shaderOf("void land(Site at, inout Ground g) { float x = at.position.x; g.height = " +
                 height + "; g.cavity = -1.0; }"));
  };
  CHECK(std::ranges::min(sampled(land("-0.3"), 33, Map::Occlusion).cells) == 1);
  // Two directions rise at 45 degrees, four at 35 and two not at all.
  const Scene valley = land("abs(x)");
  CHECK(sampled(valley, 33, Map::Occlusion)[{16, 16}] ==
        Approx((1 + 8.0 / 3 + 2) / 8).margin(0.002));
  CHECK(sampled(land("step(0.45, x)"), 513, Map::Occlusion)[{256, 256}] < 0.75);
  CHECK(sampled(valley, 129, Map::Flow)[{64, 64}] == 1);
  CHECK(sampled(land("-abs(x)"), 129, Map::Flow)[{64, 64}] == 0);
  CHECK(sampled(valley, 33, Map::Curvature)[{16, 16}] < 0.1);
  CHECK(sampled(valley, 33, Map::Curvature)[{8, 16}] == Approx(0.5));
}

TEST_CASE("The albedo shows the bed, and no tree stands in water") {
  const std::vector<float> depth = sampled(preset("alpine"), 65, Map::Water).cells;
  const std::vector<float> albedo = sampled(preset("alpine"), 65, Map::Albedo).cells;
  const std::vector<float> trees = sampled(preset("alpine"), 65, Map::Trees).cells;
  const size_t deepest = std::ranges::max_element(depth) - depth.begin();
  CHECK(albedo[3 * deepest] > albedo[3 * deepest + 2]);
  CHECK(std::ranges::max(trees) > 0.9);
  CHECK(std::inner_product(depth.begin(), depth.end(), trees.begin(), 0.0) == 0);
}

TEST_CASE("The splat of each look with materials matches its colours") {
  const auto [name, layer, channel] = GENERATE(table<std::string, int, int>(
      {{"alpine", 3, 2}, {"badlands", 3, 2}, {"ember", 2, 0}, {"icefield", 3, 2}}));
  const std::vector<float> splat = sampled(preset(name), 65, Map::Splat).cells;
  const std::vector<float> albedo = sampled(preset(name), 65, Map::Albedo).cells;
  std::array<glm::dvec2, 2> sums = {};
  for (size_t i = 0; i < splat.size() / 4; ++i)
    sums.at(splat[4 * i + layer] > 0.5 ? 1 : 0) += glm::dvec2(albedo[3 * i + channel], 1);
  CAPTURE(name);
  CHECK(sums[1].x / sums[1].y > sums[0].x / sums[0].y + 0.1);
}

}  // namespace scree::test
