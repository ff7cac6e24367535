// What the window gives up to stay fluid, and that it gives none of it up at rest.
#include "scree/render/preview.hpp"
#include "scree/shader/library.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr Size kPlayed(192, 108);

glm::dvec3 meanOf(const Picture& picture) {
  glm::dvec3 sum(0);
  for (const glm::u8vec3 pixel : picture.cells) sum += glm::dvec3(pixel);
  return sum / static_cast<double>(picture.cells.size());
}

/// The window's picture, with no drafts and every frame late, so that nothing depends on the
/// machine's speed.
struct Player {
  Player() {
    preview.drafts = false;
    preview.pacer.frameSeconds = 0;
  }

  /// The picture `seconds` later, and in `passes` how many passes it took.
  Picture play(double seconds) {
    scene.time += seconds;
    const int64_t before = gpu().counts.passes;
    while (!preview.advance(scene, kPlayed, true, clockSeconds() + 1)) {
    }
    passes = gpu().counts.passes - before;
    return pictureIn(preview.picture());
  }

  Picture pause() {
    while (preview.busy()) preview.advance(scene, kPlayed, false, clockSeconds() + 1);
    return pictureIn(preview.picture());
  }

  Scene scene;
  Preview preview{gpu()};
  int64_t passes = 0;
};

}  // namespace

TEST_CASE_METHOD(Player, "A map that plays keeps up with its sun, and is exact once paused") {
  scene = with(preset("gully"), {"drift=1", "scale=6"});
  const Picture first = play(0);
  const double softening = meanDifference(play(0.01), first);
  CHECK(softening > 0);
  CHECK(softening < 6);  // codes, on land whose every pixel differs from the next
  for (int frame = 0; frame < 400; ++frame) play(0.03);
  const Picture played = play(0.03);
  const Picture exact = draw(scene, kPlayed);
  CHECK(meanDifference(first, exact) > 3 * softening);
  CHECK(meanDifference(played, exact) < 1.3 * softening);
  CHECK(meanDifference(pause(), exact) < 0.1);
}

TEST_CASE_METHOD(Player, "An edit, a key or a jump in time shows at once in a map that plays") {
  scene = preset("strata");
  play(0);
  play(0.02);
  SECTION("an edit") {
    assign(scene, "relief.crests=1");
  }
  SECTION("a jump") {
    scene.time += 30;
  }
  SECTION("a key") {
    scene = sceneOf("strata --key relief.crests@0=0 --key relief.crests@0.1=1");
    play(0);
  }
  const Picture played = play(0.02);
  CHECK(meanDifference(played, draw(scene, kPlayed)) < 0.1);
}

TEST_CASE_METHOD(Player, "Flight keeps its clouds and reflection only while they hardly move") {
  scene = preset("dawn");
  for (int frame = 0; frame < 8; ++frame) play(1);
  const int64_t whole = passes;
  play(0.01);
  CHECK(passes < whole);
  for (int frame = 0; frame < 150; ++frame) play(0.1);
  const Picture played = play(0.1);
  const Picture final = draw(scene, kPlayed, usualSamples(scene));
  Frame fresh = Frame::whole(kPlayed);
  fresh.quality = Quality::Draft;
  Renderer renderer(gpu());
  CHECK(meanDifference(played, final) < 1.1 * meanDifference(draw(renderer, scene, fresh), final));
  CHECK(meanDifference(pause(), final) < 0.1);
}

TEST_CASE_METHOD(Player, "Frames that are on time are exact, and reuse nothing") {
  preview.pacer.frameSeconds = limits::kNumber;
  scene = with(preset(GENERATE("gully", "alpine", "dawn")), {"drift=1"});
  for (int frame = 0; frame < 6; ++frame) play(0.02);
  REQUIRE_FALSE(preview.pacer.isLate());
  const Picture played = play(0.02);
  CHECK(meanDifference(played, draw(scene, kPlayed)) < 0.1);
}

TEST_CASE("The pace changes only after several frames in a row, and does not swing") {
  Pacer pacer;
  const auto run = [&](double seconds, int frames) {
    for (int frame = 0; frame < frames; ++frame) pacer.record(seconds, Pacer::kLastStep);
  };
  run(0.001, 9);
  CHECK_FALSE(pacer.isLate());
  run(1, 2);
  run(0.02, 1);
  run(1, 2);
  CHECK_FALSE(pacer.isLate());
  run(1, 1);
  CHECK((pacer.isLate() && pacer.halvings() == 0));
  run(0.01, 20);  // on time, but only because it reuses frames
  CHECK(pacer.isLate());
  run(1, 20);
  CHECK(pacer.halvings() == 2);
}

TEST_CASE("The orbit view's quick mesh shows nearly the land that the final one does") {
  const Scene scene = sceneOf("gully --view orbit --post none --look slope");
  Frame frame = Frame::whole({640, 360});
  const Picture quick = draw(scene, frame.image);
  frame.quality = Quality::Final;
  Renderer renderer(gpu());
  const double difference = meanDifference(draw(renderer, scene, frame), quick);
  CHECK(difference > 0);
  CHECK(difference < 8);  // codes, on land whose every pixel differs from the next
}

TEST_CASE("Under a moving effect, a still view is drawn once") {
  Scene scene = sceneOf("alpine --post dof,grain --set drift=0");
  Renderer renderer(gpu());
  const auto passesFor = [&] {
    const int64_t before = gpu().counts.passes;
    const Picture picture = draw(renderer, scene, Frame::whole(kSmall, 8));
    const int64_t passes = gpu().counts.passes - before;
    CHECK(meanDifference(picture, draw(scene, kSmall, 8)) < 0.1);
    return passes;
  };
  passesFor();
  scene.time += 1;
  CHECK(passesFor() < 8);
  assign(scene, "grain.amount=1");
  CHECK(passesFor() < 8);
  assign(scene, "drift=1");
  CHECK(passesFor() > 8);
  scene.time += 5;
  CHECK(passesFor() > 8);
}

TEST_CASE("Effects that share a pass draw what they would in passes of their own") {
  Scene joined = sceneOf("strata --post none");
  Scene apart = joined;
  for (const char* name : {"vignette", "grade", "bloom", "duotone", "grade", "grade", "grain"}) {
    const Shared<Shader> effect = builtInShader(Kind::Effect, name);
    addLayer(joined, effect);
    addLayer(apart, shaderOf(effect->source.text(), name));
  }
  for (Scene* scene : {&joined, &apart}) {
    Layer& second = scene->post.at(5);
    setValue(*scene, second, *second.shader->param("exposure"), Value(-1, 0, 0, 0));
  }
  CHECK(placeEffects(joined).size() == 2);
  CHECK(placeEffects(apart).size() == 7);
  CHECK(largestDifference(draw(joined), draw(apart)) <= 1);
}

TEST_CASE("A layer draws the same however many controls it reads, and may not write to one") {
  const auto effectOf = [](int controls, const std::string& more = "") {
    std::string declarations;
    std::string sum = "0.0";
    for (int i = 0; i < controls; ++i) {
      declarations += fmt::format("uniform vec3 u_c{};  // #336699\n", i);
      sum += fmt::format(" + u_c{}", i);
    }
    return with(sceneOf("strata --post none"),
                shaderOf(fmt::format("{}vec3 effect(vec2 uv) {{ {} return ({}) / {}.0; }}",
                                     declarations, more, sum, controls)));
  };
  for (const int controls : {1, 40, 60})  // llvmpipe's inputs hold 42 of them
    CHECK(middleOf(draw(effectOf(controls))) == glm::ivec3(0x33, 0x66, 0x99));
  CHECK_THROWS_WITH(draw(effectOf(1, "u_c0.r = 1.0;")), has("'u_c0'"));
}

TEST_CASE("While the first picture compiles, a map of its land stands in") {
  const Scene scene = preset("alpine");
  Preview preview(gpu());
  preview.compilingSeconds = 0;
  while (!preview.advance(scene, kPlayed, false, 0)) {
  }
  CHECK(preview.scene()->shows(View::Map));
  CHECK(fineDetail(pictureIn(preview.picture())) > 1);
  while (preview.busy()) preview.advance(scene, kPlayed, false, 0);
  CHECK(meanDifference(pictureIn(preview.picture()), draw(scene, kPlayed, 8)) < 0.1);
}

TEST_CASE("A vista that is slow to compile shows without its plants, and then with them") {
  const Scene scene = with(preset("meadow"), {"drift=0"});
  Preview preview(gpu());
  preview.compilingSeconds = 0;
  const auto next = [&] {
    while (!preview.advance(scene, kPlayed, false, 0)) {
    }
    return pictureIn(preview.picture());
  };
  next();
  CHECK_FALSE(preview.begun());
  const Picture bare = next();
  CHECK(preview.begun());
  const Picture planted = next();
  CHECK(glm::length(meanOf(planted) - meanOf(bare)) > 2);
}

TEST_CASE("The orbit view's sea lies over neither its cut sides nor the land in front") {
  const std::string look =
      "uniform float u_gloss;  // 1 [0..1]\n"
      "float waterLevel() { return 0.4; }\n"
      "float gloss() { return u_gloss; }\n"
      "vec3 radiance(Surface s) { return s.water > -0.004 ? vec3(0, 0, 1) : vec3(1, 0, 0); }";
  const Scene scene = with(with(preset("alpine"), shaderOf(look)), {"zoom=0.9"});
  const Picture glossy = draw(scene, {320, 180});
  const Picture matte = draw(with(scene, {"own.gloss=0"}), {320, 180});
  int wet = 0;
  int wronglyWet = 0;
  for (size_t i = 0; i < matte.cells.size(); ++i) {
    if (glossy.cells[i] != matte.cells[i]) ++(matte.cells[i].r > 20 ? wronglyWet : wet);
  }
  CHECK(wet > 500);
  CHECK(wronglyWet < wet / 50);
}

}  // namespace scree::test
