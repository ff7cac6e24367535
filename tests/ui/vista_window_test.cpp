
#include "ui/desktop.hpp"

namespace scree::test {

TEST_CASE_METHOD(Desktop, "Look, walk and go somewhere in the vista") {
  launch(
      "strata --post none --filter none --view orbit --set drift=0 --set yaw=0 --set tilt=-30 "
      "--set clouds=0");
  press("v");
  CHECK(saves([](const Scene& scene) { return scene.shows(View::Vista); }));

  xdotool(
      "mousemove 800 400 sleep 0.3 mousedown 1 sleep 0.3 keydown s sleep 1 keyup s sleep 0.3 "
      "mouseup 1");
  CHECK(saves([](const Scene& scene) {
    return scene.point("center").y < -0.02 && scene.point("center").x == 0;
  }));
  settle();
  CHECK_FALSE(std::filesystem::exists("strata.png"));

  xdotool(
      "mousemove 1100 300 sleep 0.3 mousedown 1 sleep 0.08 mouseup 1 sleep 0.08 mousedown 1 sleep "
      "0.08 mouseup 1");
  CHECK(saves([](const Scene& scene) { return scene.point("center").x > 0.02; }));
  settle();
  drag({{800, 300}, {850, 300}, {908, 300}});
  CHECK(saves([](const Scene& scene) { return std::abs(scene.number("yaw") - 10) < 0.5; }));

  // At rest it has refined to what a file gets.
  press("s");
  REQUIRE(eventually([] { return std::filesystem::exists("strata.png"); }));
  press("Tab");
  press("Escape");
  CHECK(largestDifference(screen(), readPicture("strata.png")) == 0);
  press("v");
  CHECK(saves([](const Scene& scene) { return scene.shows(View::Map); }));
}

TEST_CASE_METHOD(Desktop, "Flatten the land, paint a mask and draw a river") {
  launch(
      "gully --filter none --look relief --set drift=0 --set clouds=0 --set tilt=-50 --set "
      "altitude=900 --view vista");
  const auto strokeWith = [&](glm::ivec2 button, int y) {
    click(button);
    xdotool(fmt::format("mousemove 700 {} sleep 0.3", y));
    settle();
    drag({{700, y}, {760, y}, {820, y}});
  };
  const auto strongest = [](const Scene& scene, Coat coat, int part) {
    const Shared<Painting>& painting = scene.terrain().paintings.of(coat);
    return painting ? std::ranges::max(painting->marks().cells, {},
                                       [&](glm::vec2 mark) { return mark[part]; })
                    : glm::vec2(0);
  };
  click({218, 68});
  strokeWith({76, 135}, 200);
  CHECK(saves([&](const Scene& scene) {
    return std::abs(strongest(scene, Coat::Levelling, 1).x - 1.5) < 0.3;
  }));
  strokeWith({180, 135}, 350);
  CHECK(saves([&](const Scene& scene) { return strongest(scene, Coat::Stencil, 0).x > 0.3; }));
  strokeWith({283, 135}, 500);
  CHECK(saves([&](const Scene& scene) { return strongest(scene, Coat::Stencil, 1).y > 0.5; }));
}

}  // namespace scree::test
