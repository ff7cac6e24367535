#include "ui/desktop.hpp"

namespace scree::test {

namespace {

// Where things are in a window of 1280 x 720.
constexpr glm::ivec2 kEffectsTab(140, 68);
constexpr glm::ivec2 kPaintTab(218, 68);
constexpr glm::ivec2 kExportTab(296, 68);
constexpr glm::ivec2 kTerrainForm(283, 104);
constexpr glm::ivec2 kNormalMap(180, 218);
constexpr glm::ivec2 kLockSquare(257, 466);
constexpr glm::ivec2 kSamplesField(260, 373);
constexpr glm::ivec2 kExportButton(180, 619);
constexpr glm::ivec2 kDriftField(278, 312);
constexpr glm::ivec2 kErosionBar(134, 219);
constexpr glm::ivec2 kErosionField(278, 219);
constexpr glm::ivec2 kBloomButton(180, 130);
constexpr glm::ivec2 kRunAnywayButton(760, 400);

const std::string kStill = "strata --post none --set drift=0";

Picture awaitPicture(const Path& file) {
  REQUIRE(eventually([&] { return std::filesystem::exists(file); }));
  return readPicture(file);
}

}  // namespace

TEST_CASE_METHOD(Desktop, "Drag a slider, add an effect, take a screenshot and copy the source") {
  launch(kStill);
  drag({kErosionBar, kErosionBar + Size(30, 0), kErosionBar + Size(66, 0)});
  CHECK(saves([](const Scene& scene) { return std::abs(scene.number("erosion") - 1.6) < 0.05; }));
  click(kEffectsTab);
  click(kBloomButton);
  CHECK(saves([](const Scene& scene) { return scene.post.size() == 1; }));

  press("s");
  const Picture shot = awaitPicture("strata.png");
  CHECK(shot.size == Size(1280, 720));
  CHECK(sceneOf("strata.png").post.at(0).shader->name == "bloom");
  screeOutput("render strata.png -o again.png --size 1280x720");
  CHECK(largestDifference(shot, readPicture("again.png")) == 0);
  press("s");
  CHECK(largestDifference(awaitPicture("strata-2.png"), shot) == 0);

  press("ctrl+c");
  const std::string source = screeOutput("source strata.png");
  CHECK(eventually([&] {
    return Process({"xclip", "-o", "-selection", "clipboard"}).wait().out == source;
  }));

  press("Tab");
  press("Escape");
  CHECK(largestDifference(screen(), shot) == 0);
  xdotool("key ctrl+q");
  CHECK(viewer->wait().code == 0);
}

TEST_CASE_METHOD(Desktop, "A drag or a stroke is one step of undo, and work survives a kill") {
  launch(kStill);
  drag({{800, 300}, {840, 300}, {872, 336}});
  const auto isPanned = [](const Scene& scene) {
    return glm::distance(scene.point("center"), glm::dvec2(-0.28, 0.14)) < 0.01;
  };
  CHECK(saves(isPanned));
  click(kErosionField);
  xdotool("type 2");
  press("Escape");  // which must add no step
  click(kErosionField);
  xdotool("type 0.25");
  press("Return");
  CHECK(saves([](const Scene& scene) { return scene.number("erosion") == 0.25; }));
  click(kPaintTab);
  drag({{700, 300}, {760, 330}, {820, 300}});
  CHECK(saves([](const Scene& scene) { return scene.terrain().paintings.any(); }));
  press("ctrl+z");
  CHECK(saves([](const Scene& scene) {
    return !scene.terrain().paintings.any() && scene.number("erosion") == 0.25;
  }));
  press("ctrl+z");
  press("ctrl+z");
  CHECK(saves([](const Scene& scene) { return scene == sceneOf(kStill); }));
  press("ctrl+y");
  CHECK(saves(isPanned));

  viewer->stop(SIGKILL);
  launch("");
  press("s");
  awaitPicture("strata.png");
  CHECK(isPanned(sceneOf("strata.png")));
}

TEST_CASE_METHOD(Desktop, "An export pauses the drift, and a locked square stays for the next") {
  launch(kStill);
  press("space");
  click(kDriftField);
  xdotool("type 2");
  press("Return");
  click(kExportTab);
  click(kTerrainForm);
  click(kSamplesField);
  xdotool("type 33");
  press("Return");
  xdotool("key space sleep 1");
  click(kExportButton);
  awaitPicture("strata-terrain.png");
  click(kLockSquare);
  drag({{700, 300}, {800, 350}});
  click(kNormalMap);
  click(kExportButton);
  CHECK(awaitPicture("strata-terrain-2_normal.png").size == Size(33));
  xdotool("key ctrl+q");
  viewer->wait();
  std::filesystem::copy(stateFolder() / "autosave.scree", "last.scree");
  CHECK(sceneOf("last.scree").time > 0);
  screeOutput("export last.scree --size 33 -o again.png");
  CHECK(contents("again.png") == contents("strata-terrain.png"));
  CHECK((contents("again.png") == contents("strata-terrain-2_height.png")));
}

TEST_CASE_METHOD(Desktop, "A paused or hidden window draws nothing") {
  launch("strata --set drift=0 --post none");
  const auto draws = [&] {
    const int64_t before = drawingTicks();
    pause(1);
    return drawingTicks() != before;
  };
  xdotool("key Right");  // the next preset drifts
  CHECK(eventually(draws));
  press("space");
  CHECK(eventually([&] { return !draws(); }));
  xdotool("key space");
  CHECK(eventually(draws));
  xdotool("windowunmap " + window);
  CHECK(eventually([&] { return !draws(); }));
}

TEST_CASE_METHOD(Desktop, "On a dense display, a dot at u_mouse sits under the pointer") {
  setenv("SCREE_SCALE", "2", 1);
  put("dot.frag", R"(uniform vec2 u_mouse;
    void main() { gl_FragColor = vec4(distance(gl_FragCoord.xy, u_mouse) < 1.1 ? 1.0 : 0.4); })");
  launch("dot.frag");
  unsetenv("SCREE_SCALE");
  xdotool("mousemove 1000 200");
  CHECK(eventually([] { return screen()[{1000, 719 - 200}].x == 255; }));
  const Picture shown = screen();
  CHECK(shown[{1002, 719 - 200}].x == 102);
  CHECK(shown[{690, 300}].x < 60);  // the panel is twice as wide
  CHECK(shown[{710, 300}].x == 102);
}

TEST_CASE_METHOD(Desktop, "A saved shader reloads, and a broken save leaves the window up") {
  const auto save = [](const std::string& level) {
    put("a.frag", "void main() { gl_FragColor = vec4(" + level + "); }");
  };
  save("0.2");
  launch("a.frag");
  save("oops");
  CHECK(eventually([&] { return viewer->errorsSoFar().find("a.frag:1") != std::string::npos; }));
  CHECK(middleOf(screen()).x == 51);
  save("0.8");
  CHECK(eventually([] { return middleOf(screen()).x == 204; }));
}

TEST_CASE_METHOD(Desktop, "After a kill inside a slow shader, the next start asks first") {
  put("slow.frag", R"(void main() {
    float x = gl_FragCoord.x;
    for (int i = 0; i < 20000; i++) x = sin(x + float(i));
    gl_FragColor = vec4(x);
  })");
  viewer.emplace(screeWith("slow.frag"));
  REQUIRE(saves([](const Scene& scene) { return scene.foreign() != nullptr; }));
  viewer->stop(SIGKILL);

  viewer.emplace(screeWith(""));
  window = trim(xdotool("search --sync --onlyvisible --name " + firstScene().name));
  xdotool(fmt::format("windowmove {} 0 0 mousemove {} {}", window, kRunAnywayButton.x,
                      kRunAnywayButton.y));
  CHECK(eventually([&] {
    xdotool("mousedown 1 sleep 0.3 mouseup 1 sleep 0.3");
    return xdotool("getwindowname " + window).starts_with("slow");
  }));
}

}  // namespace scree::test
