#include "scree/render/profile.hpp"
#include "scree/scene/history.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/timeline.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE("Keys ease from one value to the next, and are saved") {
  Scene scene = sceneIn(
      printScene(sceneOf("gully --post bloom --key sun@1=0.2 --key sun@3,linear=0.6 --key "
                         "sun@5,hold=1 --key sun@7=0.1 "
                         "--key gully.octaves@0,linear=2 --key gully.octaves@4=6 --key "
                         "drift@0,linear=0 --key drift@2=1 "
                         "--key palette@0,in=000-000-000-000 --key palette@2=ccc-ccc-ccc-ccc")));
  const Scene before = scene;
  for (const auto& [time, sun] :
       {std::pair{0.0, 0.2}, {1.5, 0.2625}, {3.5, 0.7}, {6.9, 1.0}, {99.0, 0.1}}) {
    setTime(scene, time);
    CHECK(std::abs(scene.number("sun") - sun) < 1e-9);
    CHECK(scene.sameWork(before));
  }
  CHECK(std::abs(travelOf(scene) - 98) < 1e-9);
  setTime(scene, 1);
  CHECK(scene.terrain().filters[0].value("octaves").x == 3);
  CHECK(printPalette(scene.palette).starts_with("#333333"));

  History history(scene);
  setTime(scene, 2);
  setClamped(scene, "sun", {0.9, 0});
  CHECK(scene.shared.tracks.at("sun").size() == 5);
  history.undo(scene);
  CHECK(std::abs(scene.number("sun") - 0.4) < 1e-9);
  CHECK_FALSE(with(scene, {"sun=0.5"}).shared.tracks.contains("sun"));
  CHECK_THROWS_WITH(sceneOf("gully --key sun@1=7"), has("sun"));
  CHECK_THROWS_WITH(sceneOf("gully --key sun=1"), has("NAME@SECONDS=VALUE"));
}

TEST_CASE_METHOD(Sandbox, "A video follows the keys from their start to their end") {
  put("a.frag", "uniform float grey;\nvoid main() { gl_FragColor = vec4(grey); }");
  saveScene("a.scree", sceneOf("a.frag --key grey@0,linear=0 --key grey@1=1 --time 9"));
  screeOutput("render a.scree -o f.png --loop --fps 5 --size 8x8");
  screeOutput("render a.scree -o g.png --duration 1 --fps 5 --size 8x8");
  CHECK_FALSE(std::filesystem::exists("f_0005.png"));
  for (const char* frame : {"f_0002.png", "g_0002.png"})
    CHECK(middleOf(readPicture(frame)).x == 102);
}

TEST_CASE("A flight, a turn and a day each come back to their start without a jump") {
  const LoopKind kind = GENERATE(LoopKind::Flight, LoopKind::Turn, LoopKind::Day);
  Scene scene = sceneOf("gully --post none --time 5");
  startLoop(scene, kind, 20);
  CHECK(scene.shows(kind == LoopKind::Flight ? View::Vista
                    : kind == LoopKind::Turn ? View::Orbit
                                             : View::Map));
  const Picture first = draw(frameOf(scene, 0));
  CHECK(meanDifference(draw(frameOf(scene, 19.999)), first) < 2);
  CHECK(meanDifference(draw(frameOf(scene, 10)), first) > 5);
  const Motion half = motionOf(frameOf(scene, 10));
  CHECK((half.middle != motionOf(scene).middle) == (kind == LoopKind::Flight));
  CHECK((half.toSun != motionOf(scene).toSun) == (kind == LoopKind::Day));
}

TEST_CASE("An effect reads depth in world units, and a constant where there is none") {
  const auto shown = [](const std::string& arguments, const std::string& depth) {
    const auto effect = shaderOf("vec3 effect(vec2 uv) { return vec3(" + depth + "); }");
    return drawInTiles(with(sceneOf(arguments + " --post none"), effect), kSmall, {70, 40});
  };
  // From 30 m over the lake, a ray that dips by 30 degrees meets it after 60.
  const Picture vista = shown(
      "dawn --set natural.water=0.3 --set drift=0 --set altitude=30 --set tilt=-30 --set scale=3",
      "depth(uv) * 10.0");
  CHECK(std::abs(middleOf(vista).x - 255 * 10 * 0.03 / 0.5) < 6);
  const Picture block = shown("alpine", "0.5 * depth(uv) / subjectDepth()");
  CHECK(std::abs(middleOf(block).x - 128) < 20);
  CHECK(block[{1, 70}].x == 255);
  CHECK(middleOf(shown("gully", "depth(uv) / 2500.0")).x == 102);
}

TEST_CASE("Depth of field blurs what is out of focus, and no more") {
  const Size size(320, 180);
  const auto detail = [&](const std::string& flags) {
    return fineDetail(draw(sceneOf("alpine " + flags), size));
  };
  const double sharp = detail("--post none");
  CHECK(detail("--post dof --set dof.aperture=0.5") > 0.9 * sharp);
  CHECK(detail("--post dof --set dof.focus=0.3") < 0.6 * sharp);
}

TEST_CASE("A cross-section is the land's height along its line") {
  const Scene scene = sceneOf("gully --set drift=0 --set center=0,0 --set scale=2");
  Profile profile;
  measureProfile(gpu(), scene, {1, {1, -1}, {-1, 1}}, profile).finish();
  const Raster<float> now = sampled(with(scene, {"gully.octaves=1"}), 320);
  const Raster<float> before = sampled(atStep(scene, stepsOf(scene)[0]), 320);
  for (const int at : {0, 100, 319}) {
    CHECK(std::abs(profile.heights.at(at) - now[{319 - at, at}]) < 1e-4);
    CHECK(std::abs(profile.before.at(at) - before[{319 - at, at}]) < 1e-4);
  }
}

}  // namespace scree::test
