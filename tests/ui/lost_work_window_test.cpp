#include "scree/viewer/render_thread.hpp"
#include "ui/desktop.hpp"

namespace scree::test {

namespace {

const std::string kPlain = "strata --post none --filter none --set drift=0";

}  // namespace

TEST_CASE_METHOD(Desktop, "A painting outlives a second window's edit") {
  launch(kPlain);
  switchViewer();
  launch("");
  switchViewer();
  click("Paint");
  drag({onPicture(0.55, 0.4), onPicture(0.6, 0.45)});
  CHECK(saves([](const Scene& scene) { return scene.terrain().paintings.any(); }));
  switchViewer();
  press("r");
  CHECK(quit() == 0);
  switchViewer();
  CHECK(quit() == 0);

  launch("");
  CHECK(saves([](const Scene& scene) { return !scene.terrain().paintings.any(); }));
  press("Escape");
  press("ctrl+o");
  click("previous-1.scree");
  CHECK(saves([](const Scene& scene) { return scene.terrain().paintings.any(); }));
}

TEST_CASE_METHOD(Desktop, "The window marks unsaved work, keeps its file, and asks before a loss") {
  saveScene("a.scree", sceneOf(kPlain));
  launch("a.scree");
  CHECK(title() == "strata - Scree");
  enter("Erosion", "0.25");
  CHECK(eventually([&] { return title() == "*strata - Scree"; }));
  click("Export");
  click("JPEG");
  CHECK(quit() == 0);

  launch("");
  CHECK(title() == "*strata - Scree");
  press("s");
  CHECK(eventually([] { return nameIsTaken("strata.jpg"); }));
  saveScene("a.scree", preset("warp"));
  press("ctrl+s");
  find("The file has changed");
  CHECK(sceneOf("a.scree") == preset("warp"));
  click("Replace it with mine");
  CHECK(eventually([&] { return title() == "a - Scree"; }));
  CHECK(sceneOf("a.scree").number("erosion") == 0.25);

  CHECK(saves([](const Scene& scene) { return scene.name == "a"; }));
  std::filesystem::permissions(stateFolder() / "autosave.scree",
                               std::filesystem::perms::owner_read);
  press("r");
  press("ctrl+q");
  find("Your work is not saved");
  CHECK(quitBy("Quit anyway") == 0);
}

TEST_CASE_METHOD(Desktop, "After a start that hung in a read, the next start asks first") {
  // The settings' default export folder comes from this file, and a pipe with no writer never
  // opens.
  std::filesystem::create_directories(configFolder());
  outputOf({"mkfifo", configFolder().parent_path() / "user-dirs.dirs"});
  Process hung(screeWith(kPlain));
  REQUIRE(eventually([] { return nameIsTaken(stateFolder() / "reading"); }));
  CHECK(hung.stop(SIGTERM).code == 1);
  start(kPlain);
  click("Go on without it");
  CHECK(quit() == 0);
}

TEST_CASE_METHOD(Desktop, "A render thread that cannot start fails its turns, and says why") {
  const Window hidden(Size(200, 150), Window::Showing::Hidden);
  RenderThread thread(hidden, [](Gpu& /*gpu*/) -> RenderTaskRunner { throw std::bad_alloc(); });
  for (int turn = 0; turn < 2; ++turn) {
    thread.start({.scene = plainScene()});
    CHECK_THROWS_WITH(eventually([&] { return thread.takeResult(0).has_value(); }),
                      "cannot draw: out of memory");
  }
  CHECK(thread.stop(60));
}

}  // namespace scree::test
