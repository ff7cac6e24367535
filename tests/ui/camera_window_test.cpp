#include "scree/scene/motion.hpp"
#include "ui/desktop.hpp"

namespace scree::test {

namespace {

const std::string kBareLand = "strata --post none --filter none --set drift=0 --set clouds=0";

Scene autosaved() {
  return sceneIn(contents(stateFolder() / "autosave.scree"));
}

}  // namespace

TEST_CASE_METHOD(Desktop, "The next view, a new seed and a tour each move the camera",
                 "[threads]") {
  start(kBareLand + " --look height --view vista");
  screeOutput("render " + kBareLand +
              " --look height --find-view 1 --size 16x9 --samples 1 -o first.png");
  const glm::dvec2 first = sceneOf("first.png").point("center");
  press("n");
  CHECK(saves([&](const Scene& scene) { return scene.point("center") == first; }));
  click("Next view");
  CHECK(saves([&](const Scene& scene) { return scene.point("center") != first; }));
  const Scene second = autosaved();
  enter("seed", "7");
  CHECK(saves([&](const Scene& scene) {
    return scene.number("seed") == 7 && scene.point("center") != second.point("center");
  }));
  press("ctrl+z");
  CHECK(saves([&](const Scene& scene) { return scene.sameWork(second); }));
  click("Take a tour");
  CHECK(saves([](const Scene& scene) { return scene.tour && scene.number("drift") > 0; }));
  click("End the tour");
  CHECK(saves([](const Scene& scene) { return !scene.tour; }));
}

TEST_CASE_METHOD(Desktop, "Drag and turn the camera's marker, and place and move an island") {
  launch(kBareLand + " --set scale=3.6");
  const glm::ivec2 eye = placeIn("camera", {0.5, 0.5});
  drag({eye, eye + Size(50, 0), eye + Size(100, 0)});
  CHECK(saves([](const Scene& scene) {
    return glm::distance(scene.point("center"), glm::dvec2(0.5, 0)) < 0.01;
  }));
  drag({placeIn("camera's bearing", {0.5, 0.5}), eye + Size(0, 50), eye + Size(-200, 0)});
  CHECK(saves([](const Scene& scene) { return std::abs(scene.number("yaw") - 270) < 2; }));

  click("Land", "seed value");
  click("island");
  drag({eye + Size(0, -200)});
  const auto islandAt = [](glm::dvec2 place) {
    return [=](const Scene& scene) {
      const std::vector<Layer>& filters = scene.terrain().filters;
      return !filters.empty() &&
             glm::distance(glm::dvec2(filters[0].value("position")), place) < 0.02;
    };
  };
  CHECK(saves(islandAt({0.5, 1})));
  const glm::ivec2 island = placeIn("island's place", {0.5, 0.5});
  drag({island, island + Size(100, 0), island + Size(200, 0)});
  CHECK(saves(islandAt({1.5, 1})));
}

TEST_CASE_METHOD(Desktop, "Groups open one at a time, and show plain units") {
  start("alpine --post none --filter none --set drift=0");
  click("Light and sky");
  find("Sun's bearing");
  CHECK_FALSE(shows("Clouds"));  // which only the vista has
  CHECK_FALSE(shows("Water level"));
  click("Palette");
  click("autumn");
  CHECK(saves([](const Scene& scene) { return scene.palette == parsePalette("autumn"); }));
  press("Escape");
  click("Land", "seed value");
  enter("Height", "300 m");
  enter("Snow", "100");
  CHECK(saves([](const Scene& scene) {
    return scene.terrain().land.value("height").x == 0.3 &&
           scene.terrain().look.value("snow").x == 0;
  }));
}

TEST_CASE_METHOD(Desktop, "One button keys the camera, and no key is added unseen") {
  launch(kBareLand);
  press("t");
  click("Key the camera");
  drag({placeIn("ruler", {0.5, 0.5})});
  press("t");
  drag({onPicture(0.8, 0.2), onPicture(0.85, 0.2), onPicture(0.9, 0.2)});
  find("ruler");
  CHECK(saves([](const Scene& scene) {
    const auto track = scene.shared.tracks.find("center");
    return track != scene.shared.tracks.end() && track->second.size() == 2 &&
           track->second[1].ease == Ease::Glide;
  }));
  click("Export");
  click("Video");
  find("Once");
  CHECK_FALSE(shows("Flight"));  // and the other kinds of loop
}

TEST_CASE_METHOD(Desktop, "An export that is wider than the window shows whole") {
  launch(kBareLand);
  click("Export");
  click("Pixels");
  type("932x200");
  press("Return");
  settle();
  screeOutput("render " + kBareLand + " --size 932x200 -o wide.png");
  const Picture wide = readPicture("wide.png");
  const Picture shown = screen();
  for (const Size at : {Size(2, 2), Size(929, 197), Size(500, 100)})
    CHECK(shown[at + Size(348, 260)] == wide[at]);
  CHECK(shown[{800, 500}] == glm::u8vec3(0));
}

TEST_CASE_METHOD(Desktop, "After a click on the picture, typing still goes to the editor") {
  put("a.frag", "void main() { gl_FragColor = vec4(0.5); }");
  launch("a.frag");
  press("e");
  press("ctrl+End");
  drag({onPicture(0.8, 0.3)});
  type(" // sr");
  press("ctrl+s");
  CHECK(eventually([] { return contents("a.frag").ends_with("} // sr"); }));
}

}  // namespace scree::test
