// These are hidden. .ci/packages runs them, with SCREE_UNDER_TEST naming a package.
#include "support/projects.hpp"
#include "support/terrain.hpp"

namespace scree::test {

namespace {

/// Has the package write package.EXT, and this build own.EXT.
void runBoth(const std::string& arguments, const std::string& extension) {
  screeOutput(fmt::format("{} -o package{}", arguments, extension));
  Words own = screeWith(fmt::format("{} -o own{}", arguments, extension));
  own.front() = (buildFolder() / "scree").string();
  outputOf(own);
}

/// The largest difference between the package's heights and this build's, against the relief.
double strayOf(const std::string& input) {
  runBoth(fmt::format("export {} --size 129", input), ".tif");
  const std::vector<float> theirs = readWithGdal("package.tif").cells;
  const std::vector<float> ours = readWithGdal("own.tif").cells;
  const auto [lowest, highest] = std::ranges::minmax(ours);
  double stray = 0;
  for (size_t i = 0; i < ours.size(); ++i)
    stray = std::max<double>(stray, std::abs(theirs.at(i) - ours[i]) / (highest - lowest));
  return stray;
}

/// The package's picture, once it has been compared with this build's. Wine draws with this
/// system's own driver, so only the compilers' rounding parts the two.
Picture comparedPicture(const std::string& input) {
  CAPTURE(input);
  runBoth(fmt::format("render {} --size 160x90 --samples 1", input), ".png");
  Picture theirs = readPicture("package.png");
  CHECK(meanDifference(theirs, readPicture("own.png")) <= 0.5);
  return theirs;
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "A package gives every preset's heights", "[.package]") {
  REQUIRE(programFolder() != buildFolder());
  for (const Preset& each : offeredPresets()) {
    CAPTURE(each.name);
    CHECK(strayOf(each.name) <= 1e-4);
  }
}

TEST_CASE_METHOD(Sandbox, "A package gives every preset's picture", "[.package]") {
  REQUIRE(programFolder() != buildFolder());
  for (const Preset& each : offeredPresets()) comparedPicture(each.name);
}

// A hidden window's context starts with a clear colour whose alpha is 1, and EGL's with 0.
TEST_CASE_METHOD(Sandbox, "A package draws what depends on a cleared alpha", "[.package]") {
  const Picture cloudless = comparedPicture("dawn --set clouds=0");
  CHECK(cloudless[{80, 88}].z > 50);
  const std::vector<Json> buffer = {inputJson(0, "buffer", kBufferA)};
  put("alpha.json",
      projectJson(
          {passJson(kBufferA, "c = texture(iChannel0, p) + vec4(0.8, 0.8, 0.8, 1.0);", buffer),
           passJson("", "c = texture(iChannel0, p); c /= c.a;", buffer)})
          .dump());
  CHECK(middleOf(comparedPicture("alpha.json")) == glm::ivec3(204));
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

TEST_CASE_METHOD(Sandbox, "Scenes with files in folders pass between systems", "[.package]") {
  put("art/lib/tint.glsl", "#include \"../half.glsl\"\nvec4 tint(vec4 c) { return HALF * c; }\n");
  put("art/half.glsl", "#define HALF 0.5\n");
  put("art/passes/ramp.glsl", "void mainImage(out vec4 c, vec2 p) { c = p.xyxy / 32.0; }\n");
  screeOutput("render warp --size 32x32 -o art/lib/rock.jpg");
  put("art/main.glsl", R"(#iChannel0 "file://lib/rock.jpg"
#iChannel1 "file://passes/ramp.glsl"
#include "lib/tint.glsl"
void mainImage(out vec4 c, vec2 p) {
  c = tint(texture(iChannel0, p / 32.0) + texture(iChannel1, p / 32.0));
})");
  runBoth("render art/main.glsl --size 32x32", ".png");
  std::filesystem::remove_all("art");
  const Picture wanted = readPicture("own.png");
  std::filesystem::rename("own.png", "from-own.png");
  std::filesystem::rename("package.png", "from-package.png");
  for (const char* scene : {"from-own.png", "from-package.png"}) {
    runBoth(fmt::format("render {} --size 32x32", scene), ".png");
    for (const char* file : {"own.png", "package.png"})
      CHECK(largestDifference(readPicture(file), wanted) <= 1);
  }
}

TEST_CASE_METHOD(Sandbox, "Windows is told where ffmpeg goes", "[.windows]") {
  const Outcome outcome = runScree("render strata --size 16x16 -o a.mp4");
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("ffmpeg.exe beside scree.exe"));
  CHECK(filesIn(".").empty());
}

}  // namespace scree::test
