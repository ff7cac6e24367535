#include "scree/input/open_file.hpp"
#include "scree/viewer/editor_controller.hpp"
#include "scree/viewer/settings.hpp"
#include "support/projects.hpp"
#include "viewer/editing.hpp"

namespace scree::test {

namespace {

/// One of several windows, whose scenes are never compiled.
struct OpenWindow {
  explicit OpenWindow(const std::string& input = "")
      : document(session, input.empty() ? std::nullopt : std::optional(sceneOf(input)),
                 looksLikePath(input) ? input : "") {
    controller.resume();
  }

  void type(const std::string& text) {
    if (!state.editor.open()) controller.open(0);
    state.editor.draft().buffer.replaceAll(text);
    controller.keepDrafts();
  }
  std::string draft() { return state.editor.open() ? state.editor.draft().buffer.text() : ""; }
  void quit() {
    document.close();
    controller.keepDrafts();
  }
  const std::vector<Path>& recent() {
    showReports(document.reports, state);
    return state.settings.recent;
  }

  Session session;
  ui::State state;
  Document document;
  EditorController controller{document, state.editor};
};

/// Leaves what a run leaves if it ends in the middle of reading a file.
void dieWhileReading(const Path& file) {
  const Path marker = stateFolder() / "reading";
  std::string left;
  Session().guard.run(std::filesystem::absolute(file), [&] { left = contents(marker); });
  CHECK_FALSE(nameIsTaken(marker));
  put(marker, left);
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Each window's unsaved scene is kept, however they end") {
  const bool killed = GENERATE(true, false);
  std::vector<Scene> work;
  {
    std::array<OpenWindow, 3> windows;
    for (OpenWindow& window : windows) {
      RandomEdits(work.size()).paint(window.document.scene);
      window.document.keepWork();
      work.push_back(window.document.scene);
      pause(0.02);  // a file's time moves in ticks
    }
    for (OpenWindow& window : windows) {
      if (!killed) window.quit();
    }
  }
  OpenWindow next;
  CHECK(next.document.scene == work[2]);
  REQUIRE(next.recent().size() == 2);
  for (const Path& file : next.recent()) std::erase(work, sceneIn(contents(file)));
  CHECK(work.size() == 1);
}

TEST_CASE_METHOD(Sandbox, "No window deletes or replaces another's draft") {
  put("a.frag", greyShader("0.2"));
  {
    OpenWindow first("a.frag");
    OpenWindow second("a.frag");
    OpenWindow idle("a.frag");
    idle.controller.open(0);
    first.type("first");
    pause(0.02);  // a file's time moves in ticks
    second.type("second");
    for (OpenWindow* window : {&idle, &second, &first}) window->quit();
  }
  OpenWindow next;
  CHECK(next.draft() == "second");
  next.recent();
  CHECK_THAT(next.state.notices.at(0).text, has("other unsaved text"));
  next.type(greyShader("0.2"));
  next.controller.open(0);
  CHECK(next.draft() == "first");
}

TEST_CASE_METHOD(Sandbox, "Work that cannot be written is reported until it has been") {
  put("a.frag", greyShader("0.2"));
  OpenWindow window("a.frag");
  window.document.keepWork();
  const auto block = [](const char* name) {
    std::filesystem::remove(stateFolder() / name);
    std::filesystem::create_symlink("nowhere/file", stateFolder() / name);
  };
  const auto unblock = [](const char* name) { std::filesystem::remove(stateFolder() / name); };

  block("drafts");
  CHECK_THROWS(window.type("draft"));
  window.controller.close();
  CHECK_THROWS_WITH(window.controller.keepDrafts(), has("cannot write"));
  unblock("drafts");
  window.controller.keepDrafts();
  CHECK(filesIn(stateFolder() / "drafts").size() == 1);

  block("autosave.scree");
  setClamped(window.document.scene, "seed", {99, 0});
  for (int time = 0; time < 2; ++time)
    CHECK_THROWS_WITH(window.document.keepWork(), has("autosave.scree"));
  window.document.save("safe.scree");
  CHECK_NOTHROW(window.document.keepWork());

  block("previous-1.scree");
  setClamped(window.document.scene, "seed", {98, 0});
  window.document.replace(preset("warp"));
  CHECK_THROWS_WITH(window.document.keepWork(), has("previous-1.scree"));
  unblock("previous-1.scree");
  window.document.keepWork();
  CHECK(sceneIn(contents(window.recent().at(0))).number("seed") == 98);
}

TEST_CASE_METHOD(Editing, "A scene keeps its file and its mark through undo and restarts") {
  start(preset("warp"));
  CHECK_FALSE(document->modified());
  assign(document->scene, "seed=99");
  CHECK(document->modified());
  document->save("mine.scree");
  const Path file = std::filesystem::absolute("mine.scree");
  document->undo();
  CHECK(document->scene.number("seed") == preset("warp").number("seed"));
  CHECK((document->scene.name == "mine" && document->scene.file == file && document->modified()));
  document->redo();
  document->close();

  start();
  CHECK((document->scene.file == file && !document->modified()));
  put(file, contents(file));
  CHECK_FALSE(document->fileChangedElsewhere());
  document->close();
  saveScene(file, preset("dunes"));
  CHECK(document->fileChangedElsewhere());

  start();
  CHECK((document->modified() && document->fileChangedElsewhere()));
  document->open(file);
  CHECK((!document->modified() && !document->fileChangedElsewhere()));
  CHECK(sceneIn(contents(recent().at(1))).number("seed") == 99);
}

TEST_CASE_METHOD(Sandbox, "After any edits and saves, undo and redo give back each earlier scene") {
  for (unsigned seed = 0; seed < 6; ++seed) {
    INFO("seed " << seed);
    RandomEdits random(seed);
    OpenWindow window("warp");
    Document& document = window.document;
    Scene& scene = document.scene;
    std::vector<Scene> steps = {scene};
    size_t at = 0;
    for (int step = 0; step < 80; ++step) {
      const int what = random.below(20);
      if (what < 5) {
        document.undo();
        at -= at > 0 ? 1 : 0;
      } else if (what < 8) {
        document.redo();
        at += at + 1 < steps.size() ? 1 : 0;
      } else if (what == 8) {
        const std::string old = scene.name;
        document.save(fmt::format("saved-{}.scree", step));
        for (Scene& each : steps) {
          if (each.name == old) std::tie(each.name, each.file) = std::tie(scene.name, scene.file);
        }
      } else {
        if (what == 9) {
          Scene next = presets()[random.below(presets().size())].scene;
          next.name = fmt::format("opened-{}", step);
          document.replace(next);
        }
        if (what == 10) random.paint(scene);
        if (what == 11 || what == 12) random.changeLayer(scene);
        if (what > 12) random.moveControl(scene);
        document.accept(scene);
        document.settle();
        if (scene == steps[at]) continue;
        steps.resize(++at);
        steps.push_back(scene);
      }
      REQUIRE(scene == steps[at]);
    }
  }
}

TEST_CASE_METHOD(Sandbox, "A draft outlives its file, and a save makes that again") {
  const std::string code = "void mainImage(out vec4 c, vec2 p) { c = vec4(0.4); }\n";
  Json project = projectJson({passJson("", "c = vec4(0.2);")});
  project["info"].erase("id");
  const auto [file, choice] = GENERATE(std::pair("own/a.frag", ""), std::pair("own/a.json", ""),
                                       std::pair("own/profile.json", " --shader 2"));
  const bool restarts = GENERATE(true, false);
  const Json json = *choice == '\0' ? project : Json::array({project, project});
  put(file, extensionOf(file) == ".json" ? json.dump() : greyShader("0.2"));
  std::optional<OpenWindow> window(std::in_place, std::string(file) + choice);
  window->type(code);
  std::filesystem::remove_all("own");
  window->quit();
  if (restarts) window.emplace();
  CHECK(window->draft() == code);
  window->controller.save();
  CHECK(middleOf(draw(sceneOf(std::string(file) + choice))).x == 102);
}

TEST_CASE_METHOD(Sandbox, "The draft of an include comes back, and a broken one is set aside") {
  put("a.frag", greyShader("LEVEL", "#include \"b.glsl\""));
  put("b.glsl", "#define LEVEL 0.2");
  std::optional<OpenWindow> window(std::in_place, "a.frag");
  window->controller.open(0);
  window->state.editor.current = 1;
  window->type("#define LEVEL 0.4");
  window->document.reload(window->state.editor.shader);
  window->quit();
  CHECK(window.emplace().draft() == "#define LEVEL 0.4");

  const Path drafts = stateFolder() / "drafts";
  put(drafts / filesIn(drafts).at(0), "{");
  CHECK(window.emplace("a.frag").draft() == contents("a.frag"));
  CHECK(extensionOf(filesIn(drafts).at(0)) == ".broken");
}

TEST_CASE_METHOD(Sandbox, "A save keeps the file's line ends and byte order mark") {
  const std::string mark = GENERATE("", "\xEF\xBB\xBF");
  const std::string lineEnd = GENERATE("\n", "\r\n", "\r");
  const auto styled = [&](const std::string& text) {
    return mark + replaceAll(text, "\n", lineEnd);
  };
  const std::string json = printJson(projectJson({passJson("", "")}));
  for (const char* file : {"a.frag", "a.json"}) {
    const bool plain = extensionOf(file) == ".frag";
    put(file, styled(plain ? greyShader("0.2") : json));
    OpenWindow window(file);
    window.type(greyShader("0.4"));
    window.controller.save();
    CHECK(contents(file) == styled(plain ? greyShader("0.4") : readText(file, limits::kMebibyte)));
  }
}

TEST_CASE_METHOD(Sandbox, "Export settings come back, and two windows keep each other's") {
  std::array<ui::State, 4> states;
  std::array<SettingsFile, 4> files;
  for (const int i : {0, 1}) files[i].load(states[i]);
  ui::ExportForm& form = states[0].form;
  form.name = "level";
  form.videoSize = Size(640, 360);
  form.duration = 2.5;
  form.terrain = {
      .output = {}, .maps = {Map::Normal, Map::Slope}, .engine = Engine::Godot, .tiles = 3};
  for (const int i : {0, 1}) {
    addRecent(states[i].settings, fmt::format("/{}.scree", i));
    files[i].save(states[i]);
  }
  files[2].load(states[2]);
  const ui::ExportForm& back = states[2].form;
  CHECK((back.name == "level" && back.videoSize == Size(640, 360) && !back.size));
  CHECK((back.duration == 2.5 && back.terrain.maps == form.terrain.maps));
  CHECK((back.terrain.engine == Engine::Godot && back.terrain.tiles == 3));
  CHECK(states[2].settings.recent == std::vector<Path>{"/1.scree", "/0.scree"});

  put(SettingsFile::path(), R"({"export": {"video": 9, "maps": "no", "size": "0x0", "fps": 12}})");
  files[3].load(states[3]);
  const ui::ExportForm& mended = states[3].form;
  CHECK((mended.video == 0 && mended.terrain.maps.size() == 1 && !mended.size && mended.fps == 12));
}

TEST_CASE_METHOD(Sandbox, "A start leaves out what a run died reading, until it is told to") {
  const std::string file = GENERATE("autosave", "shader");
  put("a.frag", greyShader("0.2"));
  OpenWindow("a.frag").quit();
  dieWhileReading(file == "shader" ? "a.frag" : stateFolder() / "autosave.scree");
  OpenWindow next;
  CHECK(next.document.scene == firstScene());
  CHECK(next.session.guard.withheld().size() == 1);
  CHECK(sceneIn(contents(next.recent().at(0))).name == "a");
  next.document.runAnyway();
  CHECK(next.document.scene.name == "a");
}

TEST_CASE_METHOD(Sandbox, "A layer that a run died reading is left out until it changes") {
  const std::string look = "vec3 look(Surface s) { return vec3(1.0); }";
  const Path bad = put(userLayerFolder() / "bad.glsl", look);
  put(userLayerFolder() / "good.glsl", look);
  dieWhileReading(bad);
  for (int start = 0; start < 2; ++start) {
    const Session session;
    CHECK_THROWS_WITH(session.library.find(Kind::Look, "bad"), has("left out"));
    CHECK(session.library.find(Kind::Look, "good"));
  }
  pause(0.02);  // a file's time moves in ticks
  put(bad, look);
  CHECK(Session().library.find(Kind::Look, "bad"));
}

TEST_CASE_METHOD(Sandbox, "A draft that a run died reading is shown, and not run") {
  put("a.frag", greyShader("0.2"));
  OpenWindow("a.frag").type(greyShader("0.4"));
  dieWhileReading("a.frag");
  OpenWindow next("a.frag");
  for (const int now : {1, 2}) next.controller.poll(now);
  CHECK(next.draft() == greyShader("0.4"));
  CHECK(middleOf(draw(next.document.scene)).x == 51);
}

}  // namespace scree::test
