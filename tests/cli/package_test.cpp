// These are hidden. .ci/packages runs them, with SCREE_UNDER_TEST naming a package.
#include "support/terrain.hpp"

namespace scree::test {

namespace {

/// The largest difference between the package's heights and this build's, against the relief.
double strayOf(const std::string& input) {
  screeOutput("export " + input + " --size 129 -o package.tif");
  Words own = screeWith("export " + input + " --size 129 -o own.tif");
  own.front() = (buildFolder() / "scree").string();
  outputOf(own);
  const std::vector<float> theirs = readWithGdal("package.tif").cells;
  const std::vector<float> ours = readWithGdal("own.tif").cells;
  const auto [lowest, highest] = std::ranges::minmax(ours);
  double stray = 0;
  for (size_t i = 0; i < ours.size(); ++i)
    stray = std::max<double>(stray, std::abs(theirs.at(i) - ours[i]) / (highest - lowest));
  return stray;
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "A package gives every preset's heights", "[.package]") {
  REQUIRE(programFolder() != buildFolder());
  for (const Preset& each : offeredPresets()) {
    CAPTURE(each.name);
    CHECK(strayOf(each.name) <= 1e-4);
  }
}

TEST_CASE_METHOD(Sandbox, "A package reads GeoTIFFs of every compression", "[.package]") {
  screeOutput("export gully --size 65 -o plain.tif");
  for (const char* method : {"LZW", "DEFLATE", "ZSTD", "LZMA", "LERC", "JPEG -ot Byte -scale"}) {
    CAPTURE(method);
    // In feet, which only PROJ's database can tell.
    outputOf(split(fmt::format("gdal_translate -q -a_srs EPSG:2227 -a_ullr 0 65000 65000 0 "
                               "-co COMPRESS={} plain.tif packed.tif",
                               method),
                   ' '));
    CHECK(strayOf("packed.tif") <= 1e-4);
  }
}

TEST_CASE_METHOD(Sandbox, "Windows is told where ffmpeg goes", "[.windows]") {
  const Outcome outcome = runScree("render strata --size 16x16 -o a.mp4");
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("ffmpeg.exe beside scree.exe"));
  CHECK(filesIn(".").empty());
}

}  // namespace scree::test
