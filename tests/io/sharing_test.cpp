#include "scree/input/open_file.hpp"
#include "scree/store/autosave.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

namespace fs = std::filesystem;

constexpr const char* kWhiteLook = "vec3 look(Surface s) { return vec3(1.0); }\n";

Scene opened(const Path& file) {
  Warnings warnings;
  Scene scene = openFile(file, plainScene(), warnings);
  CHECK(join(warnings, "\n").empty());
  return scene;
}

/// The files that the window watches for a scene's look.
std::vector<Path> watchedFor(const Scene& scene) {
  return scene.terrain().look.shader->files;
}

void autosave(const Scene& scene) {
  const WindowSlot slot;
  Autosave saver(slot);
  saver.save(scene, {});
  saver.flush();
}

Path autosaveSetAside() {
  const WindowSlot slot;
  return Autosave(slot).setAside().value_or("");
}

Scene withHills(Scene scene, float lift) {
  Elevation land{"hills", Raster<float>(Size(400)), glm::dvec2(30)};
  for (size_t i = 0; i < land.metres.cells.size(); ++i)
    land.metres.cells[i] = lift + std::sin(static_cast<float>(i));
  Warnings warnings;
  return withHeightmap(std::move(scene), makeHeightmap(land), warnings);
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Neither a scene nor a PNG holds an absolute path") {
  const Path lib = fs::absolute(put("lib.glsl", "float unused;\n"));
  put("looks/white.glsl", fmt::format("#include \"{}\"\n{}", lib.string(), kWhiteLook));
  fs::create_directory("elsewhere");
  const Scene scene = sceneOf("looks/white.glsl");
  saveScene("a.scree", scene);
  saveScene("elsewhere/b.scree", scene);
  saveScene("elsewhere/c.scree", opened(fs::absolute("elsewhere/b.scree")));
  screeOutput("render looks/white.glsl --size 8x8 -o elsewhere/d.png");
  for (const char* file :
       {"a.scree", "elsewhere/b.scree", "elsewhere/c.scree", "elsewhere/d.png"}) {
    CHECK(contents(file).find(homeFolder().parent_path().filename().string()) == std::string::npos);
    CHECK(opened(file) == scene);
  }
  CHECK_THAT(contents("a.scree"), has(R"("file": "looks/white.glsl")"));
}

TEST_CASE_METHOD(Sandbox, "A scene reads and watches nothing outside its folder") {
  // Reading any of these would show as a warning that the file has changed.
  const Path outside =
      fs::absolute(put("secret/look.glsl", std::string("// other\n") + kWhiteLook));
  put("gift/including.glsl", "#include \"../secret/look.glsl\"\n");
  put("gift/meta/look.glsl", kWhiteLook);
  fs::create_symlink(outside, "gift/link.glsl");
  fs::create_symlink(outside, "gift/meta/meta.json");
  fs::create_directory_symlink("../secret", "gift/door");
  for (const Path& file : std::vector<Path>{outside, "../secret/look.glsl", "link.glsl",
                                            "door/look.glsl", "including.glsl", "meta/look.glsl"}) {
    const Json look = {{"name", "look"}, {"file", file.string()}, {"source", kWhiteLook}};
    const std::string text = printJson({{"version", 1}, {"look", look}});
    CAPTURE(file);
    const Scene scene = opened(put("gift/a.scree", text));
    CHECK(scene.terrain().look.shader->source.text() == kWhiteLook);
    CHECK(watchedFor(scene).empty());
    CHECK(watchedFor(sceneIn(text)).empty());
    autosave(scene);
    CHECK(watchedFor(opened(stateFolder() / "autosave.scree")).empty());
  }
}

TEST_CASE_METHOD(Sandbox, "A scene watches a shader in its folder, wherever the folder goes") {
  put("old/lib.glsl", "float unused;\n");
  put("old/white.glsl", std::string("#include \"lib.glsl\"\n") + kWhiteLook);
  saveScene("old/a.scree", sceneOf("old/white.glsl"));
  fs::rename("old", "new");
  CHECK(watchedFor(opened("new/a.scree")).at(1) == fs::absolute("new/lib.glsl"));
  put("new/b.scree",
      replaceAll(contents("new/a.scree"), "white.glsl", fs::absolute("new/white.glsl").string()));
  CHECK(watchedFor(opened("new/b.scree")).at(0) == fs::absolute("new/white.glsl"));
  put("new/lib.glsl", "float edited;\n");
  CHECK_THAT(runScree("list new/a.scree").errors, has("white.glsl has changed"));
}

TEST_CASE_METHOD(Sandbox, "The autosave and the user's own layers are watched anywhere") {
  autosave(sceneOf(put("white.glsl", kWhiteLook).string()));
  CHECK(watchedFor(opened(stateFolder() / "autosave.scree")).at(0) == fs::absolute("white.glsl"));
  const Path previous = autosaveSetAside();
  CHECK(watchedFor(opened(previous)).at(0) == fs::absolute("white.glsl"));
  fs::create_directory("sent");
  fs::copy(previous, "sent/autosave.scree");
  CHECK(watchedFor(opened("sent/autosave.scree")).empty());

  const Path own = put(userLayerFolder() / "mine.glsl", kWhiteLook);
  saveScene("a.scree", with(plainScene(), loadShader(own)));
  CHECK(watchedFor(opened("a.scree")).at(0) == own);
}

TEST_CASE_METHOD(Sandbox, "The autosave writes a large heightmap once, and keeps it while named") {
  const Path rasters = stateFolder() / "rasters";
  const Scene first = withHills(plainScene(), 0);
  autosave(first);
  fs::create_hard_link(rasters / filesIn(rasters).at(0), "written");
  const Scene edited = with(first, {"sun=0.5"});
  autosave(edited);
  CHECK(fs::hard_link_count("written") == 2);
  CHECK(fs::file_size(stateFolder() / "autosave.scree") < 10'000);

  const Path previous = autosaveSetAside();
  autosave(withHills(plainScene(), 1));
  for (const auto& entry : fs::directory_iterator(rasters))
    fs::last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
  autosave(withHills(plainScene(), 2));
  CHECK(filesIn(rasters).size() == 2);
  CHECK(opened(previous) == edited);
  saveScene("whole.scree", opened(previous));
  CHECK(sceneIn(contents("whole.scree")) == edited);
}

}  // namespace scree::test
