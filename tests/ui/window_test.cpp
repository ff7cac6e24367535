#include <fstream>

#include "ui/desktop.hpp"

namespace scree::test {

namespace {

const std::string kStill = "strata --post none --set drift=0";

Picture awaitPicture(const Path& file) {
  REQUIRE(eventually([&] { return std::filesystem::exists(file); }));
  return readPicture(file);
}

/// Processor time, in nanoseconds, of a process's threads that draw.
int64_t drawingTime(const Process& process) {
  int64_t time = 0;
  for (const auto& thread :
       std::filesystem::directory_iterator(fmt::format("/proc/{}/task", process.id()))) {
    std::string line;
    std::getline(std::ifstream(thread.path() / "schedstat"), line);
    std::string name;
    std::getline(std::ifstream(thread.path() / "comm"), name);
    if (name.starts_with("llvmpipe") && !line.empty()) time += std::stoll(line);
  }
  return time;
}

}  // namespace

TEST_CASE_METHOD(Desktop, "Drag a slider, add an effect, take a screenshot and copy the source",
                 "[threads]") {
  launch(kStill);
  drag({placeIn("Erosion", {0.5, 0.5}), placeIn("Erosion", {0.8, 0.5})});
  CHECK(saves([](const Scene& scene) { return std::abs(scene.number("erosion") - 1.6) < 0.05; }));
  click("Effects");
  click("bloom");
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
  settle();
  CHECK(largestDifference(screen(), shot) == 0);
  CHECK(quit() == 0);
}

TEST_CASE_METHOD(Desktop, "A drag or a stroke is one step of undo, and work survives a kill") {
  launch(kStill);
  const glm::ivec2 from = onPicture(0.6, 0.4);
  drag({from, from + Size(40, 0), from + Size(72, 36)});
  const auto isPanned = [](const Scene& scene) {
    return glm::distance(scene.point("center"), glm::dvec2(-0.28, 0.14)) < 0.01;
  };
  CHECK(saves(isPanned));
  click("Erosion value");
  type("2");
  press("Escape");  // which must add no step
  enter("Erosion", "0.25");
  CHECK(saves([](const Scene& scene) { return scene.number("erosion") == 0.25; }));
  click("Paint");
  drag({onPicture(0.55, 0.4), onPicture(0.6, 0.45), onPicture(0.65, 0.4)});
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

  settle();
  viewer->stop(SIGKILL);
  launch("");
  press("s");
  awaitPicture("strata.png");
  CHECK(isPanned(sceneOf("strata.png")));
}

TEST_CASE_METHOD(Desktop, "An export pauses the drift, and a locked square stays for the next") {
  launch(kStill);
  press("space");
  enter("Drift", "2");
  click("Export");
  click("Terrain");
  click("Samples");
  type("33");
  press("Return");
  press("space");
  find("0:01");  // the time bar
  click("Export terrain");
  awaitPicture("strata-terrain.png");
  click("Lock the square");
  drag({onPicture(0.55, 0.4), onPicture(0.6, 0.5)});
  click("normal");
  click("Export terrain");
  CHECK(awaitPicture("strata-terrain-2_normal.png").size == Size(33));
  quit();
  std::filesystem::copy(stateFolder() / "autosave.scree", "last.scree");
  CHECK(sceneOf("last.scree").time > 0);
  screeOutput("export last.scree --size 33 -o again.png");
  CHECK(contents("again.png") == contents("strata-terrain.png"));
  CHECK((contents("again.png") == contents("strata-terrain-2_height.png")));
}

TEST_CASE_METHOD(Desktop, "The window exports detail at a spacing, and saves Godot's source") {
  launch("gully --post none --set drift=0");
  click("Export");
  click("Terrain");
  for (const auto& [field, text] : {std::pair("Samples", "33"), {"Spacing", "2.5 m"}}) {
    click(field);
    type(text);
    press("Return");
  }
  click("Detail");
  click("Scatter");
  click("Export terrain");
  awaitPicture("gully-terrain.png");
  screeOutput("export gully --size 33 --spacing 2.5 --detail -o again.png --scatter again.csv");
  CHECK((contents("again.csv") == contents("gully-terrain_scatter.csv")));
  CHECK((contents("again.png") == contents("gully-terrain.png")));

  click("Source");
  click("Height Godot");
  click("Save");
  REQUIRE(eventually([] { return std::filesystem::exists("gully.gdshaderinc"); }));
  CHECK(contents("gully.gdshaderinc") == screeOutput("source gully --target height-godot"));
}

TEST_CASE_METHOD(Desktop, "A paused or hidden window draws nothing") {
  launch("strata --set drift=0 --post none");
  const auto draws = [&] {
    const int64_t before = drawingTime(*viewer);
    pause(1);
    return drawingTime(*viewer) != before;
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
  viewer = std::make_unique<Process>(screeWith("slow.frag"));
  REQUIRE(saves([](const Scene& scene) { return scene.isForeign(); }));
  viewer->stop(SIGKILL);

  start("");
  CHECK(title() == firstScene().name + " - Scree");
  click("Run it");
  CHECK(eventually([&] { return title() == "slow - Scree"; }));
}

}  // namespace scree::test
