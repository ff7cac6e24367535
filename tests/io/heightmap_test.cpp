#include "scree/input/open_file.hpp"
#include "support/terrain.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "A GeoTIFF opens upright, at its true aspect and scale") {
  const std::string layout = GENERATE("-ot Int16", "-ot Float32 -co TILED=YES -co COMPRESS=DEFLATE",
                                      "-ot UInt16 -co ENDIANNESS=BIG -co COMPRESS=LZW");
  writeWithGdal("a.tif " + layout, {90, 50}, hill);
  const Scene scene = sceneOf("gully --heightmap a.tif");
  CHECK(scene.terrain().heightmap->metres.size == Size(90, 50));
  CHECK(scene.terrain().heightmap->metres[{89, 49}] == hill(89, 0));
  CHECK(scene.number("scale") * scene.number("metres") == Approx(49 * 30));
  CHECK(sceneOf("a.tif") == scene);
  CHECK(sceneIn(printScene(scene)) == scene);
}

TEST_CASE_METHOD(Sandbox, "A GeoTIFF's band scale, row order, alpha and holes are honoured") {
  const auto northEast = [](const std::string& options) {
    writeWithGdal("a.tif " + options, {90, 50}, hill);
    return readHeightmap("a.tif")->metres[{89, 49}];
  };
  CHECK(northEast("-ot Int16 -a_scale 0.5 -a_offset 100") == 0.5 * hill(89, 0) + 100);
  CHECK(northEast("-ot Int16 -a_ullr 0 0 2700 1500") == hill(89, 49));
  CHECK(northEast("-ot Byte -a_nodata none -b 1 -b mask -co ALPHA=YES") == hill(89, 0));

  writeWithGdal("sparse.tif -ot Int16 -co BLOCKYSIZE=8 -co SPARSE_OK=YES", {90, 50},
                [](int, int row) { return row / 8 == 1 ? -32768 : 70; });
  CHECK(readHeightmap("sparse.tif")->metres[{5, 38}] == Approx(70));
}

TEST_CASE_METHOD(Sandbox, "A TIFF from a paint program opens like the same PNG") {
  const std::string type = GENERATE(" -ot Byte", " -ot UInt16");
  writeWithGdal("a.png" + type, {90, 50}, hill);
  writeWithGdal("a.tif -co PROFILE=BASELINE" + type, {90, 50}, hill);
  CHECK(largestDifference(readHeightmap("a.tif")->metres, readHeightmap("a.png")->metres) == 0);
}

TEST_CASE_METHOD(Sandbox, "With no filter, a heightmap exports as the same heights") {
  writeWithGdal("a.tif -ot Float32", {90, 50}, hill);
  writeWithGdal("a.png -ot UInt16", {90, 50}, [](int x, int y) { return 257 * hill(x, y) + x; });
  screeOutput("export gully --size 65 -o b.r16");
  screeOutput("export gully --size 65 -o c.exr");
  for (const std::string file : {"a.tif", "a.png", "b.r16", "c.exr"}) {
    CAPTURE(file);
    screeOutput(fmt::format("export gully --heightmap {0} --filter none -o again-{0}", file));
    CHECK(largestDifference(readHeightmap("again-" + file)->metres, readHeightmap(file)->metres) ==
          0);
  }
}

TEST_CASE_METHOD(Sandbox, "8-bit PNG and JPEG files open") {
  for (const std::string file : {"a.png", "a.jpg"}) {
    writeWithGdal(file + " -ot Byte", {90, 50}, hill);
    CHECK(readHeightmap(file)->metres[{20, 39}] == Approx(hill(20, 10) / 255 * 1000).margin(12));
  }
}

TEST_CASE_METHOD(Sandbox, "No-data cells make no spikes") {
  writeWithGdal("a.tif -ot Int16", {90, 50}, [](int x, int y) {
    return (x > 30 && x < 40 && y < 20) || (x + y) % 17 == 0 ? -32768 : hill(x, y);
  });
  const Scene scene = sceneOf("gully --heightmap a.tif --filter none");
  const auto [low, high] = std::ranges::minmax(sampled(scene, 100).cells);
  CHECK(low * scene.number("metres") > 30);
  CHECK(high * scene.number("metres") < 220);
}

TEST_CASE_METHOD(Sandbox, "8-bit steps make no false gullies") {
  // One gentle dome, where each 8-bit code spans several samples.
  const auto dome = [](int x, int y) {
    return 100 + 30 * std::cos(x / 81.0 - 1.5) * std::cos(y / 81.0 - 1.5);
  };
  writeWithGdal("coarse.png -ot Byte", Size(257), dome);
  writeWithGdal("fine.png -ot UInt16", Size(257), [&](int x, int y) { return 257 * dome(x, y); });
  const std::string common = "strata --post none --filter gully --heightmap ";
  CHECK(colourCorrelation(draw(sceneOf(common + "coarse.png"), Size(256)),
                          draw(sceneOf(common + "fine.png"), Size(256))) > 0.8);
}

TEST_CASE_METHOD(Sandbox, "A file that is cut short is refused") {
  writeWithGdal("a.jpg -ot Byte", {90, 50}, hill);
  for (const std::string file : {"a.png", "a.tif", "a.exr", "a.r16", "a.jpg"}) {
    if (file != "a.jpg") screeOutput("export gully --size 65 -o " + file);
    const std::string whole = contents(file);
    for (const size_t length : {size_t{0}, size_t{20}, whole.size() * 2 / 3}) {
      CAPTURE(file, length);
      CHECK_THROWS_WITH(readHeightmap(put("cut-" + file, whole.substr(0, length))),
                        has("cut-" + file + " cannot be a heightmap: "));
    }
  }
}

TEST_CASE_METHOD(Sandbox, "A file that is no heightmap, or too large, is refused with the reason") {
  screeOutput("render strata --size 64x64 -o photo.jpg");
  CHECK_THROWS_WITH(readHeightmap("photo.jpg"), has("colour picture"));
  CHECK_THROWS_WITH(readHeightmap(put("text.png", "hello")), has("not a PNG"));
  for (const std::string file : {"wide.png", "wide.tif"}) {
    writeWithGdal(file + " -ot Byte", {9000, 2}, [](int, int) { return 1; });
    CHECK_THROWS_WITH(readHeightmap(file), has("9000 x 2") && has("8193"));
  }
}

}  // namespace scree::test
