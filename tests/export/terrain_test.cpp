#include <set>

#include "scree/input/open_file.hpp"
#include "support/terrain.hpp"

namespace scree::test {

namespace {

/// GDAL needs a header to read samples that have none, and Debian's has no driver for EXR.
Raster<float> readOutside(const std::string& file, int side) {
  const std::string extension = extensionOf(file);
  if (extension == ".r16" || extension == ".raw") {
    put(file + ".hdr", fmt::format("ENVI\nsamples = {0}\nlines = {0}\nbands = 1\ndata type = 12\n"
                                   "byte order = 0\n",
                                   side));
  } else if (extension == ".exr") {
    need("oiiotool");
    outputOf({"oiiotool", file, "-o", "exr.tif"});
    return readWithGdal("exr.tif");
  }
  return readWithGdal(file);
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Outside readers get the right heights from every format") {
  const Raster<float> expected = sampled(preset("gully"), 129);
  for (const std::string file : {"a.png", "a.r16", "a.raw", "a.exr", "a.tif", "A.TIFF"}) {
    CAPTURE(file);
    screeOutput("export gully --size 129 -o " + file);
    Raster<float> read = readOutside(file, 129);
    CHECK(std::set(read.cells.begin(), read.cells.end()).size() > 5000);
    const Json range = notesOf(Path(file).stem())["rangeMetres"];
    const bool codes = file == "a.png" || file == "a.r16" || file == "a.raw";
    for (float& cell : read.cells) {
      cell =
          (codes ? std::lerp(range[0].get<float>(), range[1].get<float>(), cell / 65535) : cell) /
          1000;
    }
    CHECK(largestDifference(read, expected) < (codes ? 1e-5 : 1e-6));
  }
}

TEST_CASE_METHOD(Sandbox, "North-east is north-east, and Unity's rows start in the south") {
  putRamp();
  screeOutput("export " + kRamp + " --size 33 --range 0,300 -o a.png");
  const Raster<float> plain = readOutside("a.png", 33);
  CHECK(plain[{0, 0}] == 0);
  CHECK(plain[{32, 0}] == 21845);
  CHECK(plain[{32, 32}] == 65535);
  screeOutput("export " + kRamp + " --size 33 --range 0,300 -o b.raw --engine unity");
  CHECK(readOutside("b.raw", 33)[{32, 0}] == 65535);
}

TEST_CASE_METHOD(Sandbox, "Each engine gets its size, its format and its numbers") {
  putRamp();
  CHECK_THAT(screeOutput("export " + kRamp + " --range 0,512 --engine unreal -o unreal"),
             has("2017 x 2017") && has("Scale X: 49.60317") && has("Scale Z: 100\n"));
  CHECK(readWithGdal("unreal.png").size == Size(2017));
  CHECK(notesOf("unreal")["settings"]["Scale Z"] == 100);

  CHECK_THAT(screeOutput("export " + kRamp + " --range 0,512 --engine unity -o unity"),
             has("Terrain Size: 1000, 512, 1000"));
  CHECK(contents("unity.raw").size() == size_t{2} * 2049 * 2049);

  need("oiiotool");
  screeOutput("export " + kRamp + " --engine godot --size 64 -o godot");
  CHECK_THAT(outputOf({"oiiotool", "--info", "-v", "godot.exr"}), has("float") && has("R, G, B"));
  CHECK_THAT(runScree("export gully --engine unity --size 100 -o u.raw").errors,
             has("power of two"));
}

TEST_CASE_METHOD(Sandbox, "Normals lean away from the slope, with each engine's green") {
  putRamp();
  screeOutput("export " + kRamp + " --map normal --size 9 -o up.png");
  screeOutput("export " + kRamp + " --map normal --size 9 -o down.png --engine unreal");
  screeOutput("export " + kRamp + " --map slope --size 9 -o slope.tif");
  CHECK(middleOf(readPicture("up.png")) == glm::ivec3(115, 103, 252));
  CHECK(middleOf(readPicture("down.png")) == glm::ivec3(115, 152, 252));
  CHECK(90 * readWithGdal("slope.tif")[{0, 0}] == Approx(12.604).margin(0.01));
}

TEST_CASE_METHOD(Sandbox, "Maps line up with the heights") {
  screeOutput("export gully --size 200 --map slope -o slope.tif");
  const Raster<float> slopes = readWithGdal("slope.tif");
  const Raster<float> heights = sampled(preset("gully"), 200);
  for (int i = 1; i < 199; i += 7) {
    const double rise = std::hypot(heights[{i + 1, 60}] - heights[{i - 1, 60}],
                                   heights[{i, 61}] - heights[{i, 59}]);
    CHECK(90 * slopes[{i, 60}] == Approx(glm::degrees(std::atan(rise * 199 / 5.6))).margin(0.05));
  }
}

TEST_CASE_METHOD(Sandbox, "Splat weights sum to one, and each is used") {
  screeOutput("export alpine --map splat --size 100 -o a.png");
  Raster<float> sum(Size(100));
  for (int band = 1; band <= 4; ++band) {
    const Raster<float> weights = readWithGdal("a.png", band);
    CHECK(std::ranges::max(weights.cells) > 200);
    std::ranges::transform(sum.cells, weights.cells, sum.cells.begin(), std::plus());
  }
  CHECK(std::ranges::count(sum.cells, 255) == 10000);
}

TEST_CASE_METHOD(Sandbox, "Moving the sun leaves every look's albedo unchanged") {
  for (const std::string& look : Library().names(Kind::Look)) {
    const std::string command = "export gully --map albedo --size 64 --look " + look;
    screeOutput(command + " -o a.png");
    screeOutput(command + " -o b.png --set sun=0.9 --set azimuth=100");
    CAPTURE(look);
    CHECK(fineDetail(readPicture("a.png")) > 1);
    CHECK(largestDifference(readPicture("a.png"), readPicture("b.png")) == 0);
  }
}

TEST_CASE_METHOD(Sandbox, "Tiles join into one large export, bit for bit") {
  const auto [extension, map] = GENERATE(table<std::string, std::string>(
      {{"png", "height"}, {"tif", "height"}, {"png", "normal"}, {"png", "albedo"}}));
  const std::string command = "export badlands --time 77 --map " + map;
  screeOutput(command + " --size 97 -o whole." + extension);
  screeOutput(command + " --size 33 --tiles 3 -o t." + extension);
  const Raster<float> whole = readWithGdal("whole." + extension);
  for (const Size tile : {Size(0, 0), Size(1, 0), Size(1, 1), Size(2, 2)}) {
    const Raster<float> part = readWithGdal(fmt::format("t_x{}_y{}.{}", tile.x, tile.y, extension));
    Raster<float> cut(Size(33));
    for (int y = 0; y < 33; ++y)
      std::copy_n(&whole[{32 * tile.x, 32 * (2 - tile.y) + y}], 33, &cut[{0, y}]);
    CHECK(largestDifference(part, cut) == 0);
  }
  screeOutput(command + " --size 33 --tiles 3 --tile 2,1 -o alone." + extension);
  CHECK((contents("alone_x2_y1." + extension) == contents("t_x2_y1." + extension)));
}

TEST_CASE_METHOD(Sandbox, "The largest heightmap is streamed, and right to its last corner") {
  putRamp();
  const Outcome outcome = runScree("export " + kRamp + " --size 16385 --range 0,300 -o a.r16");
  REQUIRE(outcome.code == 0);
  CHECK(outcome.peakMebibytes < 1000);
  const std::string bytes = contents("a.r16");
  REQUIRE(bytes.size() == size_t{2} * 16385 * 16385);
  CHECK(bytes.substr(size_t{2} * 16384, 2) == "\xFF\xFF");
  CHECK(bytes.substr(bytes.size() - 2) == "\x55\x55");
  CHECK(runScree("export gully --size 16386 -o b.png").code == 2);
}

TEST_CASE_METHOD(Sandbox, "Heights outside a given range are clipped with a warning") {
  putRamp();
  CHECK_THAT(runScree("export " + kRamp + " --size 9 --range 0,100 -o a.png").errors,
             has("clipped"));
}

TEST_CASE_METHOD(Sandbox, "An export never replaces another program's JSON") {
  put("land.json", R"({"mine": true})");
  screeOutput("export gully --size 9 -o land.png");
  CHECK(contents("land.json") == R"({"mine": true})");
  CHECK(filesIn(".") == Words{"land.json", "land.png", "land.png.json"});
}

TEST_CASE_METHOD(Sandbox, "Exports that share a stem each keep their own numbers") {
  screeOutput("export gully --size 9 --range 0,2000 -o land.png");
  screeOutput("export gully --size 9 --range -500,4000 -o land.r16");
  screeOutput("export gully --size 9 --range -100,3000 --tiles 2 -o world.png");
  CHECK(readHeightmap("land.png")->codeRange == glm::dvec2(0, 2000));
  CHECK(readHeightmap("land.r16")->codeRange == glm::dvec2(-500, 4000));
  CHECK(readHeightmap("world_x1_y0.png")->codeRange == glm::dvec2(-100, 3000));
}

TEST_CASE_METHOD(Sandbox, "The mesh is valid glTF, in metres, and within its budget") {
  screeOutput("export gully --size 129 --triangles 5000 -o a.glb");
  const Outcome outcome = runNode("validate-glb.js", {"a.glb"});
  const Json report = parseJson(outcome.out, outcome.errors);
  CHECK(report["issues"]["numErrors"] == 0);
  CHECK(report["issues"]["numWarnings"] == 0);
  CHECK(report["info"]["hasTextures"] == true);
  CHECK(report["info"]["totalTriangleCount"] <= 5000);
  CHECK(report["info"]["totalTriangleCount"] > 4000);

  const std::string glb = contents("a.glb");
  const Json model =
      parseJson(glb.substr(20, glb.rfind('}', glb.find(std::string("BIN\0", 4))) - 19), "glb");
  const Json& corners =
      model["accessors"][model["meshes"][0]["primitives"][0]["attributes"]["POSITION"].get<int>()];
  CHECK(corners["min"][0].get<double>() == Approx(-1400));
  CHECK(corners["max"][2].get<double>() == Approx(1400));
  CHECK(corners["max"][1].get<double>() ==
        Approx(1000 * std::ranges::max(sampled(preset("gully"), 129).cells)).margin(15));
}

}  // namespace scree::test
