
#include "ui/desktop.hpp"

namespace scree::test {

TEST_CASE_METHOD(Desktop, "Look, walk and go somewhere in the vista", "[threads]") {
  launch(
      "strata --post none --filter none --view orbit --set drift=0 --set yaw=0 --set tilt=-30 "
      "--set clouds=0");
  press("v");
  CHECK(saves([](const Scene& scene) { return scene.shows(View::Vista); }));

  moveTo(onPicture(0.6, 0.55));
  for (const char* step : {"mousedown 1", "keydown s", "keyup s", "mouseup 1"}) send(step);
  CHECK(saves([](const Scene& scene) {
    return scene.point("center").y < 0 && scene.point("center").x == 0;
  }));
  settle();
  CHECK_FALSE(std::filesystem::exists("strata.png"));

  // A double click is a matter of time, so a busy machine may take it for two single ones.
  moveTo(onPicture(0.85, 0.4));
  CHECK(eventually([&] {
    settle();
    xdotool("mousedown 1 sleep 0.08 mouseup 1 sleep 0.08 mousedown 1 sleep 0.08 mouseup 1");
    settle();
    return sceneIn(contents(stateFolder() / "autosave.scree")).point("center").x > 0.02;
  }));
  const glm::ivec2 from = onPicture(0.6, 0.4);
  drag({from, from + Size(50, 0), from + Size(108, 0)});
  CHECK(saves([](const Scene& scene) { return std::abs(scene.number("yaw") - 10) < 0.5; }));

  // At rest it has refined to what a file gets.
  press("s");
  REQUIRE(eventually([] { return std::filesystem::exists("strata.png"); }));
  press("Tab");
  // The message that the file is saved may come late, and Escape takes it off the picture.
  CHECK(eventually([&] {
    press("Escape");
    settle();
    return largestDifference(screen(), readPicture("strata.png")) == 0;
  }));
  press("v");
  CHECK(saves([](const Scene& scene) { return scene.shows(View::Map); }));
}

TEST_CASE_METHOD(Desktop, "Set the real sun, and save the light as an EXR") {
  launch("strata --post none --filter none --view orbit --set drift=0");
  click("Light and sky");
  click("Time and place");
  for (const auto& [field, text] :
       {std::pair("When", "2003-10-17T19:30:30Z"), {"Where", "39.74,-105.18"}}) {
    click(field);
    press("ctrl+a");
    type(text);
    press("Return");
  }
  click("Set the sun and the moon");
  CHECK(saves([](const Scene& scene) { return std::abs(scene.number("azimuth") - 194.3) < 0.2; }));

  click("Export");
  click("EXR");
  click("Panorama");
  CHECK(shows("16K"));
  click("This view");
  click("Export picture");
  REQUIRE(eventually([] { return std::filesystem::exists("strata.exr"); }));
}

TEST_CASE_METHOD(Desktop, "Flatten the land, paint a mask and draw a river") {
  launch(
      "gully --filter none --look relief --set drift=0 --set clouds=0 --set tilt=-50 --set "
      "altitude=900 --view vista");
  const auto strokeWith = [&](const char* brush, double y) {
    click(brush);
    moveTo(onPicture(0.55, y));
    settle();  // until the height under the pointer is known
    drag({onPicture(0.55, y), onPicture(0.6, y), onPicture(0.65, y)});
  };
  const auto strongest = [](const Scene& scene, PaintChannel channel, int part) {
    const Shared<Painting>& painting = scene.terrain().paintings.of(channel);
    return painting ? std::ranges::max(painting->marks().cells, {},
                                       [&](glm::vec2 mark) { return mark[part]; })
                    : glm::vec2(0);
  };
  click("Paint");
  strokeWith("Flatten", 0.28);
  CHECK(saves([&](const Scene& scene) {
    return std::abs(strongest(scene, PaintChannel::Levelling, 1).x - 1.5) < 0.3;
  }));
  strokeWith("Mask", 0.5);
  CHECK(saves(
      [&](const Scene& scene) { return strongest(scene, PaintChannel::Stencil, 0).x > 0.3; }));
  strokeWith("River", 0.7);
  CHECK(saves(
      [&](const Scene& scene) { return strongest(scene, PaintChannel::Stencil, 1).y > 0.5; }));
}

}  // namespace scree::test
