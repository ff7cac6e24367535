#include "desktop.hpp"

namespace scree::test {

TEST_CASE_METHOD(Desktop, "Choose a variation and undo it, key a control, and write a land",
                 "[threads]") {
  launch("strata --post none --set drift=0");
  const double seed = preset("strata").number("seed");
  press("g");
  settle();  // a variation can be chosen once it has been drawn
  click("picture");
  CHECK(saves([&](const Scene& scene) { return scene.number("seed") != seed; }));
  press("ctrl+z");
  CHECK(saves([&](const Scene& scene) { return scene.number("seed") == seed; }));
  press("Escape");

  press("t");
  click("Key it at this moment", "Sun");
  drag({placeIn("ruler", {0.7, 0.5})});
  enter("Sun", "700");  // which is out of range
  CHECK(saves([](const Scene& scene) {
    const auto track = scene.shared.tracks.find("sun");
    return scene.paused && track != scene.shared.tracks.end() && track->second.size() == 2 &&
           track->second[1].time > 3.5 && track->second[1].values[0].x == 1;
  }));

  press("e");
  press("ctrl+a");
  const std::string land = "void land(Site at, inout Ground g) { g.height = at.position.x; }";
  type(land);
  const auto holdsIt = [&](const Scene& scene) {
    return scene.terrain().land.shader->source.text() == land + "\n";
  };
  CHECK(saves(holdsIt));
  settle();
  viewer->stop(SIGKILL);
  launch("");
  press("ctrl+s");
  CHECK(eventually([&] { return contents(configFolder() / "layers/my-strata.glsl") == land; }));
}

TEST_CASE_METHOD(Desktop,
                 "A paused scene opens paused, and a picture goes to the desktop's folder") {
  Scene scene = sceneOf("strata --post none --time 3");
  scene.paused = true;
  saveScene("a.scree", scene);
  put(configFolder().parent_path() / "user-dirs.dirs",
      "# made by a desktop\nXDG_PICTURES_DIR=\"$HOME/Mes images\"\n");
  std::filesystem::create_directory(homeFolder() / "Mes images");
  launch("a.scree");
  press("s");
  const Path shot = homeFolder() / "Mes images/strata.png";
  REQUIRE(eventually([&] { return std::filesystem::exists(shot); }));
  std::filesystem::copy(shot, "shot.png");
  CHECK(sceneOf("shot.png").time == 3);
}

}  // namespace scree::test
