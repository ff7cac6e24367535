#include "ui/desktop.hpp"
#include "ui/slow_shader.hpp"

namespace scree::test {

namespace {

// Where things are in a window of 1280 x 720.
constexpr glm::ivec2 kFirstButtonPlace(420, 398);
constexpr glm::ivec2 kQuitNowPlace(760, 392);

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

/// Whether a question is on the screen, by the accent colour of its first button.
bool asks() {
  const glm::ivec3 colour = Desktop::screen()[{kFirstButtonPlace.x, 719 - kFirstButtonPlace.y}];
  return std::abs(colour.r - colour.b) > 60;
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
    viewer.emplace(screeWith("slow.frag"));
    focus("slow");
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
  pause(1);  // to get into the compiler
  xdotool("key Tab");
  CHECK(eventually([] { return screen()[{100, 300}].x == 51; }));  // the old picture, no panel
  const double seed = sceneOf("a.frag").number("seed");
  xdotool("key r");
  CHECK(saves([&](const Scene& scene) { return scene.number("seed") != seed; }));
  CHECK(viewer->stop(SIGINT).code == 0);
  CHECK(filesIn(stateFolder()) == Words{"autosave.scree", "drawing"});

  viewer.emplace(screeWith(""));
  focus(firstScene().name);
  CHECK(eventually(asks));
}

TEST_CASE_METHOD(Exporting, "Quitting during an export asks first") {
  xdotool("key ctrl+q");
  REQUIRE(eventually(asks));
  xdotool("key Escape");
  REQUIRE(eventually([] { return !asks(); }));
  CHECK(hasPartialFile("."));
  xdotool("key ctrl+q");
  REQUIRE(eventually(asks));
  xdotool(fmt::format("mousemove {} {} sleep 0.5 mousedown 1 sleep 0.5 mouseup 1", kQuitNowPlace.x,
                      kQuitNowPlace.y));
  REQUIRE(eventually([] { return !hasPartialFile("."); }));
  CHECK(viewer->wait().code == 0);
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
  // While the button is down nothing is autosaved. The dialog shows that the key has been taken.
  xdotool("mousemove 1000 100 mousedown 1 sleep 0.5 key r ctrl+q");
  REQUIRE(eventually(asks));
  CHECK(viewer->stop(SIGHUP).code == 0);
  CHECK(sceneIn(contents(stateFolder() / "autosave.scree")).number("seed") != seed);
  CHECK(filesIn(".") == Words{"slow.frag"});
}

}  // namespace scree::test
