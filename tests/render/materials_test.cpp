// A look that gives a Material, which the engine lights.
#include "support/support.hpp"

namespace scree::test {
namespace {

/// Level ground under a look whose material is a grey one, after these statements.
Scene plainOf(const std::string& view, const std::string& changes, const std::string& more = "") {
  const auto land = shaderOf("void land(Site at, inout Ground g) { g.height = 0.0; }", "level");
  const auto look = shaderOf(fmt::format(
      "Material material(Surface s) {{ Material m = matte(s, vec3(0.1)); {} return m; }}\n{}",
      changes, more));
  // The sun is where the ground at the middle of the picture would mirror it.
  const std::string camera = view == "map" ? "--set sun=1" : "--set sun=0.5";
  return with(with(sceneOf(fmt::format("strata --filter none --post none --view {} --set clouds=0 "
                                       "--set mist=0 --set yaw=0 --set azimuth=0 --set pitch=40 "
                                       "--set tilt=-40 {}",
                                       view, camera)),
                   land),
              look);
}

}  // namespace

TEST_CASE("Each field of a material shows in every view, and in its copied source") {
  const std::string view = GENERATE("map", "orbit", "vista");
  // One program serves every case, since each would take seconds to compile.
  const Scene scene = plainOf(view, R"(
      int band = int(floor(8.0 * fract(s.position.x * (IN_VISTA ? 12.0 : 1.6) + 0.5)));
      if (band == 1) m.albedo = vec3(0.3, 0.1, 0.1);
      if (band == 2) m.normal = normalize(vec3(0.0, -3.0, 1.0));
      if (band == 3) m.roughness = 0.45;
      if (band == 4) m.occlusion = 0.4;
      if (band == 5) m.emission = vec3(0.0, 0.0, 0.5);)");
  const Size size(320, 90);
  const Picture picture = draw(scene, size);
  CAPTURE(view);
  // From the middle, where band 4 starts, the bands follow one another along the row.
  std::vector<glm::ivec3> bands;
  bands.reserve(6);
  const Scene numbered = plainOf(view, R"(
      float band = floor(8.0 * fract(s.position.x * (IN_VISTA ? 12.0 : 1.6) + 0.5));
      m = Material(vec3(0.0), s.normal, 1.0, 0.0, vec3(mod(band, 2.0)), 1.0);)");
  const Picture stripes = draw(numbered, size);
  int width = 1;
  while (stripes[{160 + width, 45}].x < 128) ++width;
  for (int band = 0; band < 6; ++band)
    bands.emplace_back(picture[{160 + (2 * (band - 4) + 1) * width / 2, 45}]);
  const glm::ivec3 grey = bands[0];
  CHECK(bands[1].r > grey.r + 30);
  CHECK(bands[2].g < grey.g - 20);
  CHECK(bands[3].g > grey.g + 20);
  CHECK(bands[4].g < grey.g - 20);
  CHECK(bands[5].b > grey.b + 40);

  const Picture copied = runAlone(sourceOf(scene, SourceTarget::Glsl330), size);
  CHECK(colourCorrelation(copied, picture) > 0.85);
  CHECK(meanDifference(copied, picture) < 8);
}

TEST_CASE("The albedo map of a material is its albedo, under any sun") {
  for (const char* sun : {"sun=0.05", "sun=1"}) {
    const Scene scene =
        with(plainOf("map", "m.albedo = vec3(0.25); m.roughness = 0.1; m.occlusion = 0.2;"), {sun});
    // 0.25 is 0.535 on the display's scale.
    CHECK(sampled(scene, 4, Map::Albedo).cells[0] == Approx(0.535).margin(0.005));
  }
}

TEST_CASE("A material's water, leaves and haze are lit by the engine too") {
  const std::string all = R"(
      float waterLevel() { return 0.3; }
      Material waterMaterial(Surface s) { return matte(s, vec3(0.0, 0.0, 0.5)); }
      vec2 forest(Surface s) { return vec2(step(s.water, 0.0), 0.0); }
      Material foliageMaterial(Surface s, Plant plant) { return matte(s, vec3(0.0, 0.5, 0.0)); }
      vec4 haze() { return vec4(1.0, 0.0, 0.0, 0.5); }
      Material material(Surface s) { return matte(s, vec3(0.1)); })";
  const Scene scene = with(
      sceneOf("gully --view orbit --post none --set scale=1 --set gully.octaves=1"), shaderOf(all));
  const auto count = [](const Picture& picture, int channel) {
    return std::ranges::count_if(picture.cells, [&](glm::ivec3 pixel) {
      return pixel[channel] > std::max(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]) + 25;
    });
  };
  const Picture picture = draw(scene, {320, 180});
  for (const int channel : {0, 1, 2}) CHECK(count(picture, channel) > 100);
  CHECK(meanDifference(picture, draw(with(scene, {"sun=0.05"}), picture.size)) > 3);
}

TEST_CASE("In a look that gives radiance, the names that came with materials are its own") {
  const std::string own = R"(
      struct Plant { int leaves; };
      float environment = 0.5;
      vec4 haze() { return vec4(1.0, 0.0, 0.0, 9.0); }
      Material waterMaterial(Surface s) { return matte(s, vec3(1.0, 0.0, 0.0)); }
      Material material(Surface s) { return matte(s, vec3(1.0, 0.0, 0.0)); })";
  const std::string look =
      "float waterLevel() { return 0.5; }\n"
      "vec3 radiance(Surface s) { return vec3(0.2 * s.level); }";
  const Scene scene = sceneOf("strata --post none");
  CHECK(largestDifference(draw(with(scene, shaderOf(own + look))),
                          draw(with(scene, shaderOf(look)))) == 0);
}

}  // namespace scree::test
