#include <fstream>

#include "ui/desktop.hpp"
#include "ui/slow_shader.hpp"

namespace scree::test {

namespace {

/// Whether a process has a handler for SIGTERM yet.
bool catchesSignals(const Process& process) {
  std::ifstream status(fmt::format("/proc/{}/status", process.id()));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("SigCgt:"))
      return (std::stoull(line.substr(7), nullptr, 16) >> (SIGTERM - 1) & 1U) != 0;
  }
  return false;
}

bool hasPartialFile(const Path& folder) {
  return std::ranges::any_of(filesIn(folder),
                             [](const std::string& name) { return name.ends_with(".part"); });
}

/// A window in the middle of an export that lasts, since its shader is slow to draw.
struct Exporting : Desktop {
  Exporting() {
    put("slow.frag", R"(uniform float u_time;
      void main() {
        float x = gl_FragCoord.x + u_time;
        for (int i = 0; i < 20000; i++) x = sin(x + float(i));
        gl_FragColor = vec4(x);
      })");
    start("slow.frag");
    xdotool("key s");
    REQUIRE(eventually([] { return hasPartialFile("."); }));
  }
};

}  // namespace

TEST_CASE_METHOD(Sandbox, "A signal ends a command that is stuck in the compiler") {
  const auto [command, signal] = GENERATE(std::pair("render slow.frag -o a.png", SIGINT),
                                          std::pair("render slow.frag -o a.mp4", SIGHUP),
                                          std::pair("bench slow.frag", SIGTERM));
  need("ffmpeg");
  put("slow.frag", slowToCompile());
  put("a.png", "old");
  put("a.mp4", "old");
  Process scree(screeWith(command));
  REQUIRE(eventually([&] { return catchesSignals(scree); }));
  pause(1);  // to get into the compiler
  const Outcome outcome = scree.stop(signal);
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("interrupted"));
  pause(1);  // for an encoder that had outlived it to make its file
  CHECK(filesIn(".") == Words{"a.mp4", "a.png", "slow.frag"});
  CHECK(contents("a.png") + contents("a.mp4") == "oldold");
}

TEST_CASE_METHOD(Desktop, "The window answers during a compile, and Ctrl+C ends it") {
  put("a.frag", "void main() { gl_FragColor = vec4(0.2); }");
  launch("a.frag");
  REQUIRE(eventually([] { return middleOf(screen()).x == 51; }));
  put("a.frag", slowToCompile());
  REQUIRE(eventually([] { return std::filesystem::exists(stateFolder() / "drawing"); }));
  press("Tab");
  CHECK(eventually([] { return screen()[{100, 300}].x == 51; }));  // the old picture, no panel
  const double seed = sceneOf("a.frag").number("seed");
  xdotool("key r");
  CHECK(saves([&](const Scene& scene) { return scene.number("seed") != seed; }));
  CHECK(viewer->stop(SIGINT).code == 0);
  CHECK(filesIn(stateFolder()) == Words{"autosave.scree", "drawing", "locks"});

  start("");
  CHECK(eventually([&] { return shows("Run it"); }));
}

TEST_CASE_METHOD(Exporting, "Quitting during an export asks first") {
  press("ctrl+q");
  find("Keep working");
  press("Escape");
  REQUIRE(eventually([&] { return !shows("Keep working"); }));
  CHECK(hasPartialFile("."));
  press("ctrl+q");
  CHECK(quitBy("Quit now") == 0);
  CHECK(filesIn(".") == Words{"slow.frag"});
}

TEST_CASE_METHOD(Desktop, "A quit that waits for its export ends when the file is whole") {
  launch("strata --post none --set drift=0");
  xdotool("key s ctrl+q");
  CHECK(viewer->wait().code == 0);
  CHECK(readPicture("strata.png").size == Size(1280, 720));
}

TEST_CASE_METHOD(Exporting, "A hang-up saves an edit in mid-gesture, and leaves no partial file") {
  const double seed = sceneOf("slow.frag").number("seed");
  moveTo(onPicture(0.8, 0.5));
  send("mousedown 1");  // while the button is down nothing is autosaved
  press("r");
  CHECK(viewer->stop(SIGHUP).code == 0);
  CHECK(sceneIn(contents(stateFolder() / "autosave.scree")).number("seed") != seed);
  CHECK(filesIn(".") == Words{"slow.frag"});
}

}  // namespace scree::test
