#include <bit>

#include "scree/base/embedded.hpp"
#include "scree/input/open_file.hpp"
#include "support/terrain.hpp"

namespace scree::test {
namespace {

constexpr Size kGrid(48, 40);

Shared<Heightmap> mapOf(const std::string& arguments) {
  return sceneOf(arguments).terrain().heightmap;
}

void checkHill(const Heightmap& map, double margin = 0.01, double scale = 1) {
  REQUIRE(map.metres.size.y == kGrid.y);
  for (const Size at : {Size(3, 2), Size(38, 5), Size(14, 33)})
    CHECK(map.metres[{at.x, kGrid.y - 1 - at.y}] ==
          Approx(scale * hill(at.x, at.y)).margin(margin));
}

void writeHill(const std::string& options, double factor = 1) {
  writeWithGdal(options, kGrid, [&](int x, int y) { return factor * hill(x, y); });
}

/// A square of the hill's samples, with no header.
std::string rawHill(const std::function<std::string(double)>& encode) {
  std::string bytes;
  for (int i = 0; i < kGrid.y * kGrid.y; ++i) bytes += encode(hill(i % kGrid.y, i / kGrid.y));
  return bytes;
}

std::string bigEndian(double value) {
  return {static_cast<char>(static_cast<int>(value) >> 8),
          static_cast<char>(static_cast<int>(value))};
}

Json gdalInfo(const std::string& file) {
  return parseJson(outputOf({"gdalinfo", "-json", file}), file);
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Units come from the file, though only a code implies them") {
  constexpr double kSurveyFoot = 1200.0 / 3937;
  writeHill("a.tif -ot Float32 -a_srs EPSG:2229+6360 -co GEOTIFF_VERSION=1.1", 1 / kSurveyFoot);
  checkHill(*mapOf("a.tif"));
  CHECK(mapOf("a.tif")->cell.x == Approx(30 * kSurveyFoot).epsilon(1e-7));
  writeHill("b.tif -ot Int16 -a_srs EPSG:26911+5703 -a_scale 0.1", 10);
  checkHill(*mapOf("b.tif"));
  writeHill("c.asc -of AAIGrid -a_srs EPSG:2229", 1 / 0.3048);
  checkHill(*mapOf("c.asc --height-unit 0.3048"));
  CHECK(mapOf("c.asc")->cell.x == Approx(30 * kSurveyFoot));
}

TEST_CASE_METHOD(Sandbox, "A band's own unit is honoured, or asked about") {
  const auto withUnit = [](const std::string& unit) {
    writeHill("a.vrt -of VRT -ot Float32", 1 / 0.3048);
    put("a.vrt", replaceAll(contents("a.vrt"), "</VRTRasterBand>",
                            "<UnitType>" + unit + "</UnitType></VRTRasterBand>"));
    outputOf({"gdal_translate", "-q", "a.vrt", "a.tif"});
  };
  withUnit(GENERATE("ft", "Feet"));
  checkHill(*mapOf("a.tif"));
  withUnit("cubits");
  CHECK_THROWS_WITH(mapOf("a.tif"), has("cubits") && has("--height-unit"));
}

TEST_CASE_METHOD(Sandbox, "TIFFs of every layout give the same hill") {
  const std::string layout = GENERATE("-ot Float32 -co NBITS=16", "-ot Byte -b 1 -b 1 -b 1",
                                      "-ot Int16 -b 1 -b 1 -b 1 -co INTERLEAVE=BAND",
                                      "-ot Float32 -co PROFILE=BASELINE -co TFW=YES",
                                      "-ot Int16 -a_srs EPSG:32611 -mo AREA_OR_POINT=Point");
  CAPTURE(layout);
  writeHill("a.tif " + layout);
  checkHill(*mapOf("a.tif"));
  CHECK(mapOf("a.tif")->cell == glm::dvec2(30));
  CHECK(mapOf("a.tif")->place.first == glm::dvec2(400015, 1185));
}

TEST_CASE_METHOD(Sandbox, "A mask's holes are filled, and several bands are asked about") {
  const std::string inside = GENERATE("YES", "NO");
  writeWithGdal("a.tif -ot Int16 -a_nodata none -mask 1 --config GDAL_TIFF_INTERNAL_MASK " + inside,
                kGrid, [](int x, int y) { return x + y < 4 ? 0 : 70; });
  CHECK(mapOf("a.tif")->range == glm::dvec2(70));
  writeHill("b.tif -ot Int16 -b mask -b 1");
  CHECK_THROWS_WITH(mapOf("b.tif"), has("--band"));
  checkHill(*mapOf("b.tif --band 2"));
}

TEST_CASE_METHOD(Sandbox, "A raw file's samples are found from its size and its smoothness") {
  put("mac.raw", rawHill([](double height) { return bigEndian(301 * height); }));
  checkHill(*mapOf("mac.raw"), 0.01, 301 * 1000.0 / 65535);
  put("bytes.raw", rawHill([](double height) { return bigEndian(height).substr(1); }));
  checkHill(*mapOf("bytes.raw"), 0.01, 1000.0 / 255);
  for (const char* name : {"floats.raw", "floats.R32"}) {
    put(name, rawHill([](double height) {
          const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<float>(height));
          return std::string(bytes.begin(), bytes.end());
        }));
    checkHill(*mapOf(name));
  }
  RandomEdits chance(1);
  put("noise.raw", rawHill([&](double /*height*/) { return bigEndian(chance.below(65536)); }));
  CHECK_THROWS_WITH(mapOf("noise.raw"), has("noise") && has("--encoding"));
  CHECK(mapOf("noise.raw --encoding u16")->metres.size == Size(kGrid.y));
}

TEST_CASE_METHOD(Sandbox, "An SRTM tile takes its place from its name") {
  put("N59W119.hgt", rawHill(bigEndian));
  checkHill(*mapOf("N59W119.hgt"));
  CHECK(mapOf("N59W119.hgt")->cell.x * 39 == Approx(56640).margin(30));
  screeOutput("export N59W119.hgt -o a.tif");
  CHECK(gdalInfo("a.tif")["cornerCoordinates"]["center"] == Json{-118.5, 59.5});
  CHECK_THAT(gdalInfo("a.tif").dump(), has("WGS 84"));
  CHECK_THROWS_WITH(readHeightmap(put("land.hgt", rawHill(bigEndian))), has("--cell"));
}

TEST_CASE_METHOD(Sandbox, "An Esri grid opens as people save it, and tiny cells are asked about") {
  writeHill("a.tif");
  const std::string grid = contents("grid.asc");
  put("b.ASC", "\xEF\xBB\xBF" +
                   replaceAll(replaceAll(grid, "\n", "\r\n\r\n"), "cellsize 30", "CELLSIZE\t30,0"));
  checkHill(*mapOf("b.ASC"));
  CHECK(mapOf("b.ASC")->cell.x == 30);
  put("c.asc", replaceAll(grid, "cellsize 30", "cellsize 0.00027"));
  CHECK_THROWS_WITH(mapOf("c.asc"), has("degrees") && has("--cell"));
  CHECK(mapOf("c.asc --cell 25")->cell.y == 25);
  CHECK_THROWS_WITH(readHeightmap(put("d.asc", grid.substr(0, 900))), has("cut short"));
}

TEST_CASE_METHOD(Sandbox, "Heights in colours open once their encoding is named") {
  need("oiiotool");
  const auto [name, offset, perMetre] =
      GENERATE(table<std::string, int, int>({{"terrarium", 32768, 256}, {"mapbox", 10000, 10}}));
  std::string ppm = fmt::format("P3 {} {} 255\n", kGrid.x, kGrid.y);
  for (int i = 0; i < kGrid.x * kGrid.y; ++i) {
    const int code = (static_cast<int>(hill(i % kGrid.x, i / kGrid.x)) + offset) * perMetre;
    ppm += fmt::format("{} {} {}\n", code >> 16, code >> 8 & 255, code & 255);
  }
  for (const std::string file : {"a.png", "a.tif"}) {
    outputOf({"oiiotool", put("a.ppm", ppm).string(), "-o", file});
    CHECK_THROWS_WITH(mapOf(file), has("--encoding terrarium"));
    checkHill(*mapOf(fmt::format("{} --encoding {}", file, name)));
  }
}

TEST_CASE_METHOD(Sandbox, "An EXR gives its heights, whatever else it holds") {
  need("oiiotool");
  writeHill("a.tif -ot Float32");
  const auto write = [](const char* channels) {
    outputOf({"oiiotool", "a.tif", "--ch", channels, "-o", "a.exr"});
  };
  for (const char* channels :
       {"flow=0.5,Height=Y", "land.R=Y,land.G=Y,land.B=Y,land.A=1.0", "A=1.0,ground=Y"}) {
    write(channels);
    checkHill(*mapOf("a.exr"));
  }
  write("flow=0.5,rock=Y");
  CHECK_THROWS_WITH(mapOf("a.exr"), has("flow, rock") && has("--band"));
  checkHill(*mapOf("a.exr --band rock"));
  CHECK_THAT(runScree("list a.exr --band flow").errors, has("is level"));
}

TEST_CASE_METHOD(Sandbox, "A picture's orientation is obeyed") {
  need("oiiotool");
  writeHill("a.png -ot Byte");
  // Where the file's column 10 of row 4 belongs, from the south-west, under each of Exif's codes.
  constexpr std::array<Size, 8> kPlaces = {
      {{10, 35}, {37, 35}, {37, 4}, {10, 4}, {4, 37}, {35, 37}, {35, 10}, {4, 10}}};
  const int orientation = GENERATE(1, 2, 3, 4, 5, 6, 7, 8);
  const std::string file = orientation % 3 == 0 ? "b.jpg" : "b.tif";
  outputOf({"oiiotool", "a.png", "--orientation", std::to_string(orientation), "-o", file});
  CAPTURE(orientation);
  CHECK(mapOf(file)->metres[kPlaces.at(orientation - 1)] ==
        Approx(hill(10, 4) * 1000 / 255).margin(8));
}

TEST_CASE_METHOD(Sandbox, "Eroded land goes back where its GeoTIFF came from") {
  writeHill(std::string("a.tif -ot Float32 -a_srs ") +
            GENERATE("EPSG:2229+6360", "EPSG:4326 -a_ullr 7 46 7.024 45.98"));
  saveScene("a.scree", sceneOf("a.tif"));
  screeOutput("export a.scree -o b.tif");
  screeOutput("export a.scree --tiles 2 --edges butt --size 48x40 -o t.tif");
  const Json original = gdalInfo("a.tif");
  const std::vector<double> grid = original["geoTransform"];
  const std::vector<double> again = gdalInfo("b.tif")["geoTransform"];
  for (size_t i = 0; i < grid.size(); ++i) CHECK(again[i] == Approx(grid[i]).epsilon(1e-9));
  CHECK_THAT(gdalInfo("b.tif")["coordinateSystem"].dump(),
             (has("California zone 5") || has("WGS 84")) && !has("VERTCRS"));
  const std::vector<double> tile = gdalInfo("t_x1_y0.tif")["geoTransform"];
  CHECK(tile[3] + tile[5] / 2 == Approx(grid[3] + grid[5] / 2).epsilon(1e-9));
  CHECK(tile[0] == Approx(grid[0] + 24 * grid[1]).epsilon(1e-9));
}

TEST_CASE_METHOD(Sandbox, "A copy of the heightmap land equals the built-in one") {
  writeHill("a.tif");
  put("mine.glsl", embedded("shaders/land/heightmap.glsl"));
  for (const char* input : {"a.tif", "gully --heightmap a.tif"}) {
    const Scene own = sceneOf(input + std::string(" --land mine.glsl"));
    CHECK_FALSE(own.allBuiltIn());
    CHECK(largestDifference(sampled(own), sampled(sceneOf("a.tif"))) == 0);
  }
}

}  // namespace scree::test
