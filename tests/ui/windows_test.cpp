// These are hidden. .ci/packages runs them under Wine.
#include "desktop.hpp"

namespace scree::test {

TEST_CASE_METHOD(Desktop, "Windows' own dialogs save and open", "[.windows]") {
  put("other.scree", printScene(preset("warp")));
  launch("strata --set drift=0");
  const auto answer = [&](const char* keys, const char* title, const std::string& name) {
    xdotool(fmt::format("key {}", keys));
    focus(title);
    xdotool("sleep 1 key Home shift+End type --delay 40 " + name);
    xdotool("key Return sleep 1");
    focus(".Scree");
  };
  answer("ctrl+shift+s", "Save.the.scene", "mine");
  REQUIRE(eventually([] { return nameIsTaken("mine.scree"); }));
  CHECK(sceneOf("mine.scree").number("drift") == 0);
  answer("ctrl+o", "Open.a.scene", "other.scree");
  CHECK(saves([](const Scene& scene) { return scene.terrain().land.shader->name == "warp"; }));
}

TEST_CASE_METHOD(Desktop, "Windows explains a double click that finds no OpenGL", "[.windows]") {
  // The one beside the program is the one that is loaded, and this one is no library.
  const Path program = environment("SCREE_WINE_PROGRAM");
  std::filesystem::copy(program, "scree.exe");
  put("opengl32.dll", "");
  put("click.vbs", R"(CreateObject("WScript.Shell").Run "scree.exe", 1, True)");
  viewer = std::make_unique<Process>(
      split("env WINEDLLOVERRIDES=opengl32=n WINEDEBUG=+msgbox wine wscript click.vbs", ' '));
  focus("^Scree$");
  CHECK(eventually(
      [&] { return viewer->errorsSoFar().find("Install the driver") != std::string::npos; }));
  xdotool("key Return");
  viewer->wait();
}

}  // namespace scree::test
