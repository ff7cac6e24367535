#include "scree/input/open_file.hpp"
#include "support/terrain.hpp"

namespace scree::test {
namespace {

constexpr Size kPatch(17, 17);

struct Imported {
  Shared<Heightmap> map;
  std::string warnings;
};

/// As the window opens a file.
Imported imported(const Path& file, const HeightmapHints& hints = {}) {
  Warnings warnings;
  const Scene scene = openFile(file, preset("gully"), warnings, hints);
  return {scene.terrain().heightmap, join(warnings, "\n")};
}

/// A slope from 200 to 360 m, whose first two cells and one in the middle hold `mark`.
std::string gridWith(const std::string& header, const std::string& mark) {
  std::string text = "ncols 17\nnrows 17\n" + header + "\n";
  for (int i = 0; i < kPatch.x * kPatch.y; ++i)
    text += (i < 2 || i == 100 ? mark : std::to_string(200 + 10 * (i / kPatch.x))) + " ";
  return text;
}

const std::string kUtmHeader = "xllcorner 500000\nyllcorner 4000000\ncellsize 30\n";

std::string warningsWithoutDatabase(const std::string& arguments) {
  Words words = screeWith("list " + arguments);
  words.insert(words.begin(), {"env", "PROJ_DATA=/nonexistent", "PROJ_LIB=/nonexistent"});
  return Process(words).wait().errors;
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "A void that a file does not declare is filled, with a warning") {
  need("gdal_translate");
  const auto [mark, file, options] = GENERATE(table<std::string, std::string, std::string>({
      {"-9999", "a.tif", "-ot Float32 -a_nodata none"},
      {"-32768", "a.tif", "-ot Int16 -a_nodata -32767"},
      {"65535", "a.tif", "-ot UInt16 -a_nodata none -a_scale 1.0001"},
      {"-99999", "a.asc", "-of AAIGrid -a_nodata none"},
      {"-9999", "a.r32", "-of ENVI -ot Float32 -a_nodata none"},
  }));
  CAPTURE(mark, options);
  put("grid.asc", gridWith(kUtmHeader, mark));
  outputOf(split(fmt::format("gdal_translate -q {} grid.asc {}", options, file), ' '));
  const Imported result = imported(file);
  CHECK(glm::round(result.map->range) == glm::dvec2(200, 360));
  CHECK_THAT(result.warnings, has(fmt::format("{} holds {} in 3 of its cells", file, mark)));
}

TEST_CASE_METHOD(Sandbox, "A trench keeps a depth that could be a void's mark") {
  writeWithGdal("a.tif -ot Int16", kPatch, [](int x, int y) { return -9999 + 40 * (x + y); });
  CHECK(imported("a.tif").map->range.x == -9999);
  CHECK(imported("a.tif").warnings.empty());
}

TEST_CASE_METHOD(Sandbox, "Black, white and yellow are voids among heights in colours") {
  need("oiiotool");
  for (const auto& [encoding, ground] :
       {std::pair(Encoding::Terrarium, "128 200 0\n"), {Encoding::Mapbox, "1 142 112\n"}}) {
    put("a.ppm", "P3 4 4 255\n0 0 0\n255 255 255\n255 255 0\n" + repeated(ground, 13));
    for (const char* file : {"a.png", "a.tif"}) {
      outputOf({"oiiotool", "a.ppm", "-o", file});
      const Imported result = imported(file, {encoding, {}, {}, {}});
      CHECK(result.map->range == glm::dvec2(200));
      CHECK_THAT(result.warnings, has("taken as voids"));
    }
  }
}

TEST_CASE_METHOD(Sandbox, "An Esri grid opens under any name, however it spells its voids") {
  const auto [file, declared, mark] = GENERATE(table<std::string, std::string, std::string>({
      {"a.asc", "NODATA_value null", "null"},
      {"a.asc", "", "-nan"},
      {"a.asc", "NODATA_value -1.#IND", "-1.#IND"},
      {"a.asc", "NODATA 7", "7"},
      {"a.asc", "NODATA_value -1.1", "-1.10000002384"},
      {"a.DEM", "", "NA"},
      {"a.txt", "", "*"},
  }));
  CAPTURE(file, declared, mark);
  const Imported result =
      imported(put(file, "\xEF\xBB\xBF\r\n" + gridWith(kUtmHeader + declared, mark)));
  CHECK(result.map->range == glm::dvec2(200, 360));
  CHECK(result.warnings.empty());
  CHECK_THROWS_WITH(imported(put(file, gridWith(kUtmHeader, "12m"))),
                    has("'12m'") && has("line 7"));
  CHECK(isShaderInput(put("shader.txt", "void main() {}")));
}

TEST_CASE_METHOD(Sandbox, "A grid in degrees that does not say so is measured, with a warning") {
  const std::string place = "xllcorner 10\nyllcorner 45\ncellsize ";
  const Imported steep = imported(put("a.asc", gridWith(place + "0.000277777778", "200")));
  CHECK(steep.map->cell.x == Approx(21.9).margin(0.01));
  CHECK(steep.map->cell.y == Approx(30.87).margin(0.01));
  CHECK_THAT(steep.warnings, has("taken as degrees: 21.9 x 30.9 m"));
  for (const std::string typed : {"20,30", "20x30"})
    CHECK(sceneOf("a.asc --cell " + typed).terrain().heightmap->cell == glm::dvec2(20, 30));

  // So gentle a slope could as well be a drone's survey, in metres.
  const Imported gentle = imported(put("b.asc", "ncols 2\nnrows 2\n" + place + "0.05\n1 1 2 2"));
  CHECK(gentle.map->cell.x == 0.05);
  CHECK_THAT(gentle.warnings, has("if they are degrees, add --cell 3939,5557"));
}

TEST_CASE_METHOD(Sandbox, "Degrees on another planet are measured on that planet") {
  put("mars.wkt",
      R"(GEOGCS["Mars",DATUM["Mars",SPHEROID["Mars",3396190,0]],PRIMEM["Reference",0],UNIT["degree",0.0174532925199433]])");
  for (const std::string file : {"a.tif", "a.asc"}) {
    writeWithGdal(file + " -a_srs mars.wkt -a_ullr 10 60.085 10.17 59.915", kPatch, hill);
    const double arc = 3396190 * glm::radians(0.01);
    CHECK(imported(file).map->cell.x == Approx(arc / 2));
    CHECK(imported(file).map->cell.y == Approx(arc));
  }
}

TEST_CASE_METHOD(Sandbox, "Heights with no unit, on cells in feet, get a warning") {
  for (const std::string file : {"a.tif", "a.asc"}) {
    writeWithGdal(file + " -a_srs EPSG:2229", kPatch, hill);
    CHECK_THAT(imported(file).warnings, has("add --height-unit 0.3048006"));
    CHECK(imported(file, {{}, {}, {}, 1.0}).warnings.empty());
  }
  screeOutput("export a.tif -o again.tif");
  CHECK(imported("again.tif").warnings.empty());
  for (const std::string crs :
       {"EPSG:2229+6360", "EPSG:32611", "EPSG:4326 -a_ullr 7 46 7.1 45.9"}) {
    writeWithGdal("b.tif -a_srs " + crs, kPatch, hill);
    CHECK(imported("b.tif").warnings.empty());
  }
}

TEST_CASE_METHOD(Sandbox,
                 "Without PROJ's database, a unit that only a code gives is not lost silently") {
  writeWithGdal("a.tif -a_srs EPSG:2229+6360 -co GEOTIFF_VERSION=1.1", kPatch, hill);
  CHECK_THAT(warningsWithoutDatabase("a.tif"),
             has("heights by the code 6360") && has("cells by the code 2229") && has("proj.db"));
  CHECK(warningsWithoutDatabase("a.tif --cell 9 --height-unit 0.3").empty());
  writeWithGdal("c.tif -a_srs EPSG:32611", kPatch, hill);
  CHECK(warningsWithoutDatabase("c.tif").empty());
}

}  // namespace scree::test
