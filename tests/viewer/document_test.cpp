#include <fstream>

#include "scree/export/export_queue.hpp"
#include "scree/input/open_file.hpp"
#include "scree/viewer/editor_controller.hpp"
#include "support/projects.hpp"
#include "viewer/editing.hpp"

namespace scree::test {

TEST_CASE_METHOD(Editing, "A reload sees every way of saving") {
  put("a.frag", greyShader("0.0"));
  start(sceneOf("a.frag"));
  put("a.frag", greyShader("0.2"));  // by rename
  CHECK(shown() == 51);
  std::filesystem::remove("a.frag");
  CHECK(shown() == 51);
  put("a.frag", greyShader("0.4"));
  CHECK(shown() == 102);
  CHECK(notices().empty());
  pause(0.02);  // a file's time moves in ticks
  std::ofstream("a.frag") << greyShader("0.6");
  std::ofstream("a.frag") << greyShader("0.8");
  CHECK(shown() == 204);
}

TEST_CASE_METHOD(Editing, "A reload follows includes, even one that was missing") {
  put("a.frag", greyShader("LEVEL", "#include \"b.glsl\""));
  put("b.glsl", "#define LEVEL 0.2");
  start(sceneOf("a.frag"));
  put("b.glsl", "#include \"c.glsl\"");
  CHECK(shown() == 51);
  CHECK_THAT(notices(), has("b.glsl:1: missing include") && has("c.glsl"));
  put("c.glsl", "#define LEVEL 0.4");
  CHECK(shown() == 102);
}

TEST_CASE_METHOD(Editing, "A broken save keeps the last good picture until it is mended") {
  put("a.frag", greyShader("0.2"));
  start(sceneOf("a.frag"));
  put("a.frag", greyShader("oops"));
  CHECK(shown() == 51);
  CHECK_THAT(notices(), has("a.frag:2: ") && has("vec4(oops)"));
  put("a.frag", greyShader("0.40"));
  CHECK(shown() == 102);
  CHECK(notices().empty());
}

TEST_CASE_METHOD(Editing, "A shader that starts broken opens once it is mended") {
  put("a.frag", greyShader("oops"));
  start(sceneOf("a.frag"), "a.frag");
  CHECK(document->scene == firstScene());
  put("a.frag", greyShader("0.4"));
  CHECK(shown() == 102);
}

TEST_CASE_METHOD(Editing, "A reload keeps a moved slider, and takes the new default") {
  const auto withDefaults = [](const std::string& value) {
    put("a.frag", greyShader("u_moved + u_left", "uniform float u_moved; // " + value +
                                                     " [0..1]\nuniform float u_left; // " + value +
                                                     " [0..1]"));
  };
  withDefaults("0");
  start(sceneOf("a.frag --set moved=0.6"));
  withDefaults("0.2");
  CHECK(shown() == 204);
  CHECK(document->scene.foreign().layer.shader->param("moved")->initial.x == 0.2);
}

TEST_CASE_METHOD(Editing, "Editing a copy switches to it, and its saves show") {
  start(sceneOf("gully --set natural.snow=0.5"));
  const Picture before = draw(document->scene);
  document->editCopy(2);
  CHECK(largestDifference(draw(document->scene), before) == 0);
  put(userLayerFolder() / "my-natural.glsl", "vec3 look(Surface s) { return vec3(1.0); }");
  CHECK(shown() == 255);
}

TEST_CASE_METHOD(Editing, "The picture follows the editor, which keeps in step with the file") {
  put("a.frag", greyShader("0.2"));
  start(sceneOf("a.frag"), "a.frag");
  std::optional<EditorController> controller(std::in_place, *document, state.editor);
  double now = 0;
  const auto afterAPause = [&] {
    for (int step = 0; step < 2; ++step) controller->poll(now += 1);
    return shown();
  };
  const auto type = [&](const std::string& text) { state.editor.draft().buffer.replaceAll(text); };
  controller->open(0);
  type(greyShader("0.4"));
  CHECK(afterAPause() == 102);
  type("\n\n" + greyShader("oops"));
  CHECK(afterAPause() == 102);
  CHECK(state.shaderErrors.at(0).line >= 3);
  CHECK(contents("a.frag") == greyShader("0.2"));

  start(sceneOf("a.frag"), "a.frag");  // as after a kill
  controller.emplace(*document, state.editor).resume();
  CHECK(state.editor.draft().buffer.text() == "\n\n" + greyShader("oops"));
  type(greyShader("0.6"));
  controller->save();
  CHECK(contents("a.frag") == greyShader("0.6"));
  CHECK(filesIn(stateFolder() / "drafts").empty());

  put("a.frag", greyShader("0.80"));
  CHECK(afterAPause() == 204);
  CHECK(state.editor.draft().buffer.text() == greyShader("0.80"));
  type(greyShader("1.0"));
  put("a.frag", greyShader("0.000"));
  CHECK(afterAPause() == 255);
  CHECK(state.editor.draft().rival == greyShader("0.000"));
  CHECK_THROWS_WITH(controller->save(), has("Choose which text"));
}

TEST_CASE_METHOD(Editing, "A pass of a saved project is edited within its JSON") {
  put("a.json",
      projectJson({passJson("", "c = texture(iChannel0, p);", {inputJson(0, "buffer", kBufferA)}),
                   passJson(kBufferA, "c += 0.2;")})
          .dump());
  start(sceneIn(printScene(sceneOf("a.json"))));
  EditorController controller(*document, state.editor);
  controller.open(0);
  ui::Draft& draft = state.editor.drafts.at(1);
  REQUIRE(draft.part.pass == "buffer-a");
  draft.buffer.replaceAll(replaceAll(draft.buffer.text(), "0.2", "0.4"));
  controller.poll(1);
  controller.poll(2);
  CHECK(shown() == 102);
  controller.save();
  CHECK(middleOf(draw(with(plainScene(), loadShader(draft.part.file)))).x == 102);
}

TEST_CASE_METHOD(Editing, "Each template already draws something") {
  start(sceneOf("gully --post none"));
  for (const Kind kind : {Kind::Land, Kind::Filter, Kind::Look, Kind::Effect}) {
    const Picture before = draw(document->scene);
    const size_t index = document->addNewLayer(kind);
    CHECK(document->scene.layers().at(index)->shader->path.stem() ==
          fmt::format("my-{}", kindName(kind)));
    CHECK(meanDifference(draw(document->scene), before) > 1);
  }
  document->paste("https://coolors.co/264653-2a9d8f-e9c46a-f4a261");
  CHECK(printPalette(document->scene.palette).starts_with("#264653"));
}

TEST_CASE_METHOD(Editing,
                 "The clipboard may hold a shader or a scene, and other text changes nothing") {
  start(preset("warp"));
  CHECK_THROWS_WITH(document->paste("Dear reader,"), has("not a shader"));
  CHECK(document->scene == preset("warp"));
  document->paste(greyShader("0.2"));
  CHECK(shown() == 51);
  document->paste(printScene(preset("dunes")));
  CHECK(document->scene == preset("dunes"));
}

TEST_CASE_METHOD(Editing, "A file that will not open leaves the scene as it was") {
  start(preset("warp"));
  for (const char* file : {"a.scree", "a.png", "a.frag", "a.tif"}) {
    document->open(put(file, "nonsense"));
    CHECK_THAT(notices(), has(file));
    CHECK(document->scene == preset("warp"));
  }
}

TEST_CASE_METHOD(Editing, "Save As leaves the first file alone, and both are recent") {
  start(preset("warp"));
  document->save("first.scree");
  assign(document->scene, "seed=99");
  document->save("second.scree");
  CHECK(sceneOf("first.scree").number("seed") == preset("warp").number("seed"));
  CHECK(sceneOf("second.scree").number("seed") == 99);
  CHECK(recent().size() == 2);
}

TEST_CASE_METHOD(Editing,
                 "The scene comes back after a quit, and stays recent after another is opened") {
  start();
  CHECK(document->scene == firstScene());
  RandomEdits(1).paint(document->scene);
  const Scene work = document->scene;
  document->close();
  start();
  CHECK(document->scene == work);
  document->close();
  start(preset("warp"));
  const Path previous = recent().at(0);
  for (int seed = 0; seed < 3; ++seed) {
    assign(document->scene, fmt::format("seed={}", seed));
    document->close();
    start(preset("dunes"));
  }
  CHECK(sceneIn(contents(previous)) == work);
}

TEST_CASE_METHOD(
    Editing,
    "Unsaved work that another scene replaces stays recent, and saved work is not copied") {
  start();
  document->replace(preset("warp"));
  CHECK(recent().empty());
  RandomEdits(1).paint(document->scene);
  const Scene work = document->scene;
  document->replace(preset("dunes"));
  CHECK(sceneIn(contents(recent().at(0))) == work);
  assign(document->scene, "seed=99");
  document->save("kept.scree");
  document->replace(preset("warp"));
  CHECK(recent().size() == 2);
  document->close();
  start();
  CHECK(document->scene == preset("warp"));
}

TEST_CASE_METHOD(Editing, "An autosave that no longer opens or compiles is kept") {
  const std::string saved = GENERATE(std::string("{"), printScene(pictureOf(greyShader("oops"))));
  put(stateFolder() / "autosave.scree", saved);
  start();
  document->close();
  CHECK(contents(recent().at(0)) == saved);
}

TEST_CASE_METHOD(Editing, "Closing an idle window leaves another's autosave alone") {
  start();
  {
    Session second;
    Document other(second, std::nullopt);
    assign(other.scene, "seed=99");
    other.close();
  }
  document->close();
  start();
  CHECK(document->scene.number("seed") == 99);
}

TEST_CASE_METHOD(Editing, "A scene's file goes with it through undo, and not to its namesake") {
  put("b/warp.scree", printScene(preset("warp")));
  start(sceneOf("b/warp.scree"), "b/warp.scree");
  CHECK(document->scene.file == std::filesystem::absolute("b/warp.scree"));
  document->settle();
  document->scene = preset("warp");
  CHECK(document->scene.file.empty());
  document->undo();
  CHECK(document->scene.file == std::filesystem::absolute("b/warp.scree"));
}

TEST_CASE_METHOD(Editing, "A file that equals the built-in layer is still watched") {
  put("natural.glsl", builtInShader(Kind::Look, "natural")->source.text());
  start(sceneOf("natural.glsl"));
  put("natural.glsl", "vec3 look(Surface s) { return vec3(1.0); }");
  CHECK(shown() == 255);
}

TEST_CASE_METHOD(Editing, "A land that needs a missing heightmap is taken back") {
  start(preset("warp"));
  addLayer(document->scene, builtInShader(Kind::Land, "heightmap"));
  compile();
  CHECK(document->scene == preset("warp"));
  CHECK_THAT(notices(), has("needs a heightmap"));
}

TEST_CASE_METHOD(Editing, "A late compile error takes back the shader, and no edit before it") {
  start(preset("warp"));
  assign(document->scene, "seed=99");
  const Scene edited = document->scene;
  document->open(put("a.frag", greyShader("oops")));
  document->settle();
  compile();
  CHECK(document->scene == edited);
  document->undo();
  CHECK(document->scene == preset("warp"));
  put("a.frag", greyShader("0.40"));
  CHECK(shown() == 102);
}

TEST_CASE_METHOD(Editing, "A compile error in a scene that has been left changes nothing") {
  start(preset("warp"));
  document->open(put("a.frag", greyShader("oops")));
  const Scene broken = document->scene;
  document->replace(preset("dunes"));
  compile(broken);
  CHECK(document->scene == preset("dunes"));
  CHECK(notices().empty());
}

TEST_CASE_METHOD(Editing, "A built-in scene that was never drawn is withheld from the next start") {
  const Scene deep = sceneOf("gully --filter gully,gully,gully");
  start(deep);
  document->beforeDrawing();
  document->close();
  const bool throughAutosave = GENERATE(true, false);
  start(throughAutosave ? std::nullopt : std::optional(deep));
  CHECK(document->scene == firstScene());
  CHECK(document->withheld() == deep);
  CHECK(sceneIn(contents(recent().at(0))) == deep);

  document->markFinished();  // of the stand-in, so it proves nothing
  start(deep);
  REQUIRE(document->withheld() == deep);
  document->runAnyway();
  CHECK(document->scene == deep);
  document->beforeDrawing();
  document->markFinished();
  start(deep);
  CHECK(document->scene == deep);
}

TEST_CASE_METHOD(Editing, "A crash marker from 1.0 withholds its shader, and no other scene") {
  put("a.frag", greyShader("0.2"));
  const Scene own = sceneOf("a.frag --post bloom");
  put(stateFolder() / "drawing", own.foreign().layer.shader->path.string());
  start(own);
  CHECK(document->withheld() == own);
  start(preset("warp"));
  CHECK_FALSE(document->withheld());
}

TEST_CASE_METHOD(Sandbox, "The window's exports replace no file, and a cancelled one leaves none") {
  ExportQueue queue(gpu());
  put("a.png", "old");
  queue.add(preset("warp"), PictureRequest{"a.png", kSmall});
  queue.add(preset("warp"), TerrainRequest{.output = "a.png", .size = Size(9)});
  while (queue.busy()) queue.advance(clockSeconds());
  CHECK(contents("a.png") == "old");
  put("f_0001.png", "old");
  queue.add(preset("warp"),
            PictureRequest{.output = "f.png", .size = kSmall, .duration = 1, .fps = 2});
  while (queue.busy()) queue.advance(clockSeconds());
  const Words made = {"a-2.png",      "a-3.json",     "a-3.png",   "a.png",
                      "f-2_0000.png", "f-2_0001.png", "f_0001.png"};
  CHECK(filesIn(".") == made);

  queue.add(preset("warp"), PictureRequest{.output = "b.png", .size = kSmall, .duration = 100});
  while (queue.share() < 0.002 || queue.share() > 0.9) queue.advance(clockSeconds());
  queue.cancel();
  CHECK_FALSE(queue.busy());
  CHECK(filesIn(".") == made);
}

TEST_CASE_METHOD(Sandbox,
                 "Saving under the name of a preset, even an unlisted one, gets a warning") {
  Session session;
  Document document(session, preset("strata"));
  for (const auto& [file, warnings] : {std::pair("Canyon.scree", 1), {"mine.scree", 0}}) {
    document.save(file);
    CHECK(std::ranges::count(document.reports.take(), Report::Kind::Lasting, &Report::kind) ==
          warnings);
  }
}

}  // namespace scree::test
