// Files of linear light, and panoramas.
#include <numbers>

#include <stb_image.h>

#include "scree/io/heightmap_file.hpp"
#include "scree/scene/motion.hpp"
#include "support/terrain.hpp"
#include "support/warnings.hpp"

namespace scree::test {

namespace {

constexpr double kHalfTurn = std::numbers::pi;

/// Level grey ground, 300 m under the eye.
const std::string kPlain =
    "gully --land plain.glsl --filter none --look grey.glsl --samples 1 "
    "--set scale=3 --set altitude=300 --set clouds=0 --set mist=0 --set yaw=90 --set sun=0.4 "
    "--set azimuth=150 ";

void putPlain() {
  put("plain.glsl", "void land(Site at, inout Ground g) { g.height = 0.0; }");
  put("grey.glsl", "vec3 radiance(Surface s) { return vec3(0.2); }");
}

/// One channel of an EXR, as OpenEXR reads it.
Raster<float> channelOf(const std::string& file, const char* name) {
  Warnings warnings;
  HeightmapHints hints;
  hints.band = name;
  return readElevation(file, {}, hints, warnings).metres;
}

/// East, north and up, through the middle of a pixel of a panorama that faces east.
glm::dvec3 rayOf(glm::ivec2 pixel, Size size) {
  const glm::dvec2 angles =
      ((glm::dvec2(pixel) + 0.5) / glm::dvec2(size) - 0.5) * glm::dvec2(2 * kHalfTurn, kHalfTurn);
  return {std::cos(angles.y) * glm::dvec2(std::cos(angles.x), -std::sin(angles.x)),
          std::sin(angles.y)};
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "An EXR holds exposed light and the metres along each ray") {
  putPlain();
  const std::string render =
      "render " + kPlain + "--view vista --size 64x32 --set tilt=0 --set fov=90 ";
  CHECK(warningsOf(render + "-o a.exr").empty());
  screeOutput(render + "--set exposure=2 --post vignette,bloom -o brighter.exr");
  screeOutput(render + "-o a.hdr");
  const Raster<float> green = channelOf("a.exr", "G");
  const Raster<float> brighter = channelOf("brighter.exr", "G");
  const Raster<float> metres = channelOf("a.exr", "Z");
  for (const glm::ivec2 pixel : {glm::ivec2(1, 1), {32, 8}, {50, 13}}) {
    const glm::dvec3 ray((glm::dvec2(pixel) + 0.5 - glm::dvec2(32, 16)) / 16.0, 1);
    CHECK(metres[pixel] == Approx(300 * glm::length(ray) / -ray.y).epsilon(0.01));
    CHECK(brighter[pixel] == Approx(4 * green[pixel]).epsilon(0.01));
  }
  CHECK(std::isinf(metres[{32, 24}]));

  Size size(0);
  const std::unique_ptr<float, void (*)(void*)> hdr(
      stbi_loadf("a.hdr", &size.x, &size.y, nullptr, 3), stbi_image_free);
  REQUIRE(size == green.size);
  for (const int row : {2, 28})
    CHECK(hdr.get()[3 * 64 * (31 - row) + 1] == Approx(green[{0, row}]).epsilon(0.03));
}

TEST_CASE_METHOD(Sandbox, "A look's colour is decoded, with a warning, and a map has no light") {
  putPlain();
  put("grey.glsl", "vec3 look(Surface s) { return vec3(0.5); }");
  const std::string render = "render " + kPlain + "--view orbit --size 32x32 --set exposure=2 ";
  CHECK_THAT(warningsOf(render + "-o a.exr"), has("the look 'grey' gives colours"));
  screeOutput(render + "-o a.png");
  const double shown = readPicture("a.png")[{16, 16}].y / 255.0;
  CHECK(channelOf("a.exr", "G")[{16, 16}] ==
        Approx(std::pow((shown + 0.055) / 1.055, 2.4)).epsilon(0.03));
  const Outcome map = runScree("render gully --view map -o map.hdr");
  CHECK(map.code == 2);
  CHECK_THAT(map.errors, has("3D view"));
}

TEST_CASE_METHOD(Sandbox, "A panorama's rays go all round, and its sun has its real strength") {
  putPlain();
  put("grey.glsl", "Material material(Surface s) { return matte(s, vec3(0.5)); }");
  screeOutput("render " + kPlain + "--panorama --size 256 -o a.exr");
  const Raster<float> light = channelOf("a.exr", "G");
  const Raster<float> metres = channelOf("a.exr", "Z");
  REQUIRE(light.size == Size(256, 128));
  double irradiance = 0;  // of level ground
  glm::ivec2 brightest(0);
  for (int y = 0; y < light.size.y; ++y) {
    for (int x = 0; x < light.size.x; ++x) {
      const glm::dvec3 ray = rayOf({x, y}, light.size);
      const double solidAngle = std::pow(kHalfTurn / 128, 2) * glm::length(glm::dvec2(ray));
      irradiance += light[{x, y}] * std::max(ray.z, 0.0) * solidAngle;
      if (light[{x, y}] > light[brightest]) brightest = {x, y};
      if (x % 16 == 0 && y < 48) CHECK(metres[{x, y}] == Approx(300 / -ray.z).epsilon(0.04));
    }
  }
  const glm::dvec3 toSun = motionOf(sceneOf("gully --set sun=0.4 --set azimuth=150")).toSun;
  CHECK(glm::distance(rayOf(brightest, light.size), toSun) < 0.03);
  // The sky above, with its sun, accounts for the light of the ground below.
  CHECK(0.5 * irradiance / kHalfTurn == Approx(light[{0, 0}]).epsilon(0.3));
}

TEST_CASE_METHOD(Sandbox, "A panorama has no seams, and is marked for photo viewers") {
  const std::string render =
      "render dawn --samples 1 --filter none --set natural.vegetation=0 "
      "--set clouds=0 --set tilt=0 --set fov=40 ";
  CHECK_THAT(warningsOf(render + "--panorama --size 384 --post vignette,grade -o a.png"),
             has("leaves out vignette,") && !has("grade"));
  const Picture around = readPicture("a.png");
  // The mean step from one column to the next, in the sky and the water, which are smooth.
  const auto stepAt = [&](int column) {
    glm::dvec3 sum(0);
    for (int y = 0; y < 192; y += y == 59 ? 73 : 1)
      sum += glm::dvec3(around[{column, y}]) - glm::dvec3(around[{(column + 1) % 384, y}]);
    return glm::length(sum) / 120;
  };
  for (const int edge : {47, 143, 239, 335, 383}) {  // of the faces, and where the picture wraps
    for (int column = edge - 2; column <= edge + 2; ++column) CHECK(stepAt(column % 384) < 2);
  }
  for (int x = 0; x < 384; x += 16)
    CHECK(glm::distance(glm::dvec3(around[{x, 191}]), glm::dvec3(around[{0, 191}])) < 6);

  // Its middle is the vista, at the same exposure.
  screeOutput(render + "--size 44x44 --post grade -o ahead.png");
  const Picture ahead = readPicture("ahead.png");
  CHECK(glm::distance(glm::dvec3(ahead[{22, 42}]), glm::dvec3(around[{192, 96 + 20}])) < 8);

  CHECK(sceneOf("a.png").name == "dawn");
  screeOutput(render + "--panorama --size 32 -o a.jpg");
  need("gdalinfo");
  for (const char* file : {"a.png", "a.jpg"}) {
    CHECK_THAT(outputOf({"gdalinfo", "-mdd", "xml:XMP", file}),
               has("GPano:ProjectionType=\"equirectangular\""));
  }
}

TEST_CASE_METHOD(Sandbox, "In Blender, a panorama casts a sharp shadow away from its sun") {
  need("blender");
  putPlain();
  std::vector<double> lit;
  for (const std::string file : {"sky.exr", "sky.hdr"}) {
    screeOutput(fmt::format("render {}--panorama --size 512 -o {}", kPlain, file));
    const std::string out = outputOf(
        {"blender", "--background", "--factory-startup", "--python-exit-code", "1", "--python",
         (sourceFolder() / "tests/export/probe-shadow.py").string(), "--", file});
    const size_t start = out.find("{\"");
    const Json seen = parseJson(out.substr(start, out.find('}', start) + 1 - start), out);
    CAPTURE(seen.dump());
    CHECK(seen["shade"].get<double>() < 0.5 * seen["lit"].get<double>());
    CHECK(seen["penumbra"].get<double>() < 0.15);
    // Blender has the panorama's middle along +X, which this scene's bearing makes east.
    CHECK(seen["bearing"].get<double>() == Approx(330).margin(2));
    CHECK(seen["distance"].get<double>() == Approx(1 / std::tan(0.4 * kHighestSun)).margin(0.1));
    lit.push_back(seen["lit"].get<double>());
  }
  CHECK(lit[0] == Approx(lit[1]).epsilon(0.03));  // the depths do not dim the EXR's light
}

}  // namespace scree::test
