#include "scree/render/preview.hpp"
#include "scree/scene/brushes.hpp"
#include "scree/scene/motion.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// One renderer that keeps its caches from picture to picture, as the window's does.
struct Warm {
  Renderer renderer{gpu()};
  Frame frame = Frame::whole({320, 180});

  /// How many heights it evaluates for a scene, whose picture must be that of a fresh renderer.
  int64_t heightsFor(const Scene& scene) {
    const int64_t before = gpu().counts.heights;
    const Picture picture = draw(renderer, scene, frame);
    const int64_t baked = gpu().counts.heights - before;
    CHECK(meanDifference(picture, draw(scene, frame.image)) < 0.1);
    return baked;
  }
};

void refine(Preview& preview, const Scene& scene, Size size) {
  do {
    preview.advance(scene, size, false, clockSeconds() + 1);
  } while (preview.busy());
}

}  // namespace

TEST_CASE("The same scene gives the same bytes twice") {
  for (const Preset& each : presets()) {
    CAPTURE(each.name);
    CHECK(largestDifference(draw(each.scene), draw(each.scene)) == 0);
  }
}

TEST_CASE_METHOD(Warm, "Light, colour, look and effects evaluate no height") {
  const Scene scene = preset(GENERATE("strata", "alpine"));
  CHECK(heightsFor(scene) > 0);
  for (const char* change : {"sun=0.1", "azimuth=90", "palette=jade", "yaw=200", "pitch=60",
                             "zoom=0.7", "aim=0.3,0.1", "shadows=0"}) {
    CAPTURE(change);
    CHECK(heightsFor(with(scene, {change})) == 0);
  }
  CHECK(heightsFor(with(scene, builtInShader(Kind::Look, "contours"))) == 0);
  CHECK(heightsFor(with(scene, builtInShader(Kind::Effect, "bloom"))) == 0);
  CHECK(heightsFor(with(scene, {"erosion=0.5"})) > 0);
}

TEST_CASE_METHOD(Warm, "Drift and pan bake only new ground") {
  Scene scene = sceneOf(GENERATE("strata", "alpine"));
  const int64_t whole = heightsFor(scene);
  // Far enough that the cache wraps around.
  for (int step = 1; step <= 16; ++step) {
    scene.time += 1;
    setClamped(scene, "center", glm::dvec2(-0.1, 0.17) * static_cast<double>(step));
    const int64_t baked = heightsFor(scene);
    CHECK(baked > 0);
    CHECK(baked < whole / 6);
  }
}

TEST_CASE_METHOD(Warm, "A stroke bakes only the ground that it touches") {
  Scene scene = sceneOf(GENERATE("gully", "alpine"));
  const auto dab = [&](Brush brush, glm::dvec2 at) {
    scene.terrain().paintings =
        painted(scene.terrain().paintings, {brush, at, 0.2, 0.5}, scene.number("scale"));
  };
  dab(Brush::Raise, {-0.7, 0.5});
  const int64_t whole = heightsFor(scene);
  for (const Brush brush : {Brush::Raise, Brush::Smooth, Brush::Lower}) {
    dab(brush, {0.4, -0.3});
    const int64_t baked = heightsFor(scene);
    CHECK(baked > 0);
    CHECK(baked < whole / 10);
  }
}

TEST_CASE("Brushes raise, lower and smooth the land, and nothing beyond them") {
  const Scene scene = preset("gully");
  const Raster<float> before = sampled(scene, 129);
  const auto after = [&](Brush brush, double amount) {
    Scene touched = scene;
    touched.terrain().paintings = painted({}, {brush, {0, 0}, 0.8, amount}, 3);
    Raster<float> heights = sampled(touched, 129);
    CHECK(heights[{5, 5}] == Approx(before[{5, 5}]).margin(1e-6));
    return heights;
  };
  const auto roughness = [](const Raster<float>& heights) {
    double sum = 0;
    for (int x = 58; x < 70; ++x) {
      sum += std::abs(heights[{x - 1, 64}] + heights[{x + 1, 64}] - 2 * heights[{x, 64}]);
    }
    return sum;
  };
  CHECK(after(Brush::Raise, 0.8)[{64, 64}] > before[{64, 64}] + 0.4);
  CHECK(after(Brush::Lower, 0.8)[{64, 64}] < before[{64, 64}] - 0.4);
  CHECK(roughness(after(Brush::Smooth, 3)) < 0.5 * roughness(before));
}

TEST_CASE("Drifting detail does not pulse") {
  const Scene scene = sceneOf(GENERATE("strata", "gully", "warp") + std::string(" --post none"));
  const Size size(640, 360);
  Renderer renderer(gpu());
  std::vector<double> details;
  for (const glm::dvec2 offset : {glm::dvec2(0),
                                  {0.125, 0.125},
                                  {0.25, 0.25},
                                  {0.375, 0.375},
                                  {0.5, 0.5},
                                  {0.5, 0},
                                  {0.75, 0.25}}) {
    Scene moved = scene;
    setClamped(moved, "center", offset * scene.number("scale") / 360.0);
    details.push_back(fineDetail(draw(renderer, moved, Frame::whole(size))));
  }
  CAPTURE(scene.name, details);
  CHECK(std::ranges::max(details) / std::ranges::min(details) < 1.1);
}

TEST_CASE("A day of drift and the far world look as clean as the origin") {
  // Rounding shows as noise on smooth ground.
  const auto smooth = shaderOf(R"(void land(Site at, inout Ground g) {
    g.height = 1.5 + 0.2 * noise(at.position).x; })");
  const auto noiseIn = [&](const std::string& where) {
    const Scene scene = sceneOf("strata --filter none --post none --set shadows=0 " + where);
    return fineDetail(draw(with(scene, smooth), {1280, 720}));
  };
  const double atOrigin = noiseIn("--time 0");
  for (const char* where : {"--time 86400", "--set center=300,300", "--set center=-500,500"}) {
    CAPTURE(where);
    CHECK(noiseIn(where) < atOrigin + 0.5);
  }
}

TEST_CASE("Any tiling equals the whole") {
  RandomEdits edits(5);
  for (int i = 0; i < 12; ++i) {
    const Scene scene = edits.scene();
    const Size size(150 + edits.below(60), 90 + edits.below(60));
    const Size tile(2 * (20 + edits.below(40)), 2 * (20 + edits.below(20)));
    const int samples = 1 + i % 2;
    CAPTURE(i, printScene(scene));
    CHECK(meanDifference(draw(scene, size, samples), drawInTiles(scene, size, tile, samples)) <
          0.05);
  }
}

TEST_CASE("No effect or shadow shows a tile's border") {
  for (const Shared<Shader>& effect : Library().list(Kind::Effect)) {
    const Scene scene = with(sceneOf("strata --post bloom,vignette --set sun=0.1"), effect);
    CAPTURE(effect->name);
    CHECK(meanDifference(draw(scene, {321, 181}), drawInTiles(scene, {321, 181}, {110, 92})) <
          0.05);
  }
}

TEST_CASE("A still view refines to the file's picture, and then draws nothing") {
  const Scene scene = preset(GENERATE("strata", "alpine"));
  Preview preview(gpu());
  refine(preview, with(scene, {"seed=40"}), kSmall);
  refine(preview, scene, kSmall);
  const Texture screen({kSmall});
  preview.present(screen);
  CHECK(largestDifference(pictureIn(screen), draw(scene, kSmall, usualSamples(scene))) == 0);

  const int64_t passes = gpu().counts.passes;
  for (int frame = 0; frame < 10; ++frame) {
    CHECK_FALSE(preview.advance(scene, kSmall, false, clockSeconds() + 1));
  }
  CHECK(gpu().counts.passes == passes);
}

TEST_CASE("Returning to a layer compiles nothing") {
  const auto visit = [] {
    for (const char* name : {"strata", "ember", "alpine"}) draw(preset(name));
    return gpu().counts.compiles;
  };
  const int64_t first = visit();
  CHECK(visit() == first);
}

TEST_CASE("A knife-edged ridge has no holes in the orbit view") {
  const auto fin = shaderOf(
      "void land(Site at, inout Ground g) { g.height = max(0.12 - 4.0 * abs(at.position.y), 0.0); "
      "}");
  const auto red =
      shaderOf("vec3 look(Surface s) { return vec3(step(0.01, s.height), 0.0, 0.0); }");
  const Scene scene = with(with(sceneOf("gully --filter none --post none --view orbit"), fin), red);
  const Picture picture = draw(with(scene, {"scale=1", "yaw=10", "pitch=12", "zoom=2"}), {64, 720});
  for (int x = 0; x < picture.size.x; ++x) {
    std::vector<int> rows;
    for (int y = 0; y < picture.size.y; ++y) {
      if (picture[{x, y}].x > 250 && picture[{x, y}].y < 5) rows.push_back(y);
    }
    REQUIRE(rows.size() > 100);
    CHECK(rows.back() - rows.front() - std::ssize(rows) < 2);  // the crest itself may flicker
  }
}

TEST_CASE("More samples smooth the orbit view's edges") {
  const Scene scene = preset("alpine");
  const Picture best = draw(scene, kSmall, 64);
  CHECK(meanDifference(draw(scene, kSmall, 8), best) < 0.4 * meanDifference(draw(scene), best));
}

TEST_CASE("A slow shader is drawn in pieces, with pauses between them") {
  const Scene slow = pictureOf(R"(void main() {
    float x = gl_FragCoord.x;
    for (int i = 0; i < 300; i++) x = sin(x + float(i));
    gl_FragColor = vec4(x + 2.0);
  })");
  Renderer renderer(gpu());
  const std::vector<float> black(size_t{4} * 640 * 360);
  Texture target({{640, 360}}, black.data());
  Work work = renderer.draw(slow, Frame::whole({640, 360}), target);
  // A new program's pace is unknown, so its first piece is small whatever the machine's speed.
  const int64_t before = gpu().counts.passes;
  REQUIRE(work.step());
  CHECK(pictureIn(target)[{0, 0}].x == 255);
  CHECK(pictureIn(target)[{639, 359}].x != 255);
  work.finish();
  CHECK(gpu().counts.passes == before + 1);
  CHECK(std::ranges::all_of(pictureIn(target).cells, [](glm::u8vec3 p) { return p.x == 255; }));
}

TEST_CASE("The compute path and the fragment path give the same heights") {
  const bool usual = gpu().computeBake;
  REQUIRE(Gpu::hasCompute());
  for (const Preset& each : presets()) {
    gpu().computeBake = false;
    const Raster<float> fragment = sampled(each.scene, 100);
    gpu().computeBake = true;
    CAPTURE(each.name);
    CHECK(largestDifference(sampled(each.scene, 100), fragment) < 1e-5);
  }
  gpu().computeBake = usual;
}

}  // namespace scree::test
