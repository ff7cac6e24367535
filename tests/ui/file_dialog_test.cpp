#include <fstream>

#include "desktop.hpp"

namespace scree::test {

namespace {

bool hasChild(const Process& process) {
  std::string children;
  std::ifstream(fmt::format("/proc/{0}/task/{0}/children", process.id())) >> children;
  return !children.empty();
}

/// A desktop whose dialog is a script, which notes its arguments.
class DialogDesktop : public Desktop {
public:
  DialogDesktop() {
    answerWith("exit 1");
    setenv("XDG_CURRENT_DESKTOP", "GNOME", 1);
    setenv("PATH", fmt::format("{}:{}", homeFolder().string(), path_).c_str(), 1);
    launch("strata --set drift=0");
  }
  ~DialogDesktop() { setenv("PATH", path_.c_str(), 1); }
  DialogDesktop(const DialogDesktop&) = delete;
  DialogDesktop& operator=(const DialogDesktop&) = delete;

  static void answerWith(const std::string& command) {
    const Path script = put(homeFolder() / "zenity", "#!/bin/sh\necho \"$@\" > asked\n" + command);
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);
  }

  /// Presses keys, and returns what the dialog was asked.
  std::string askWith(const std::string& keys) const {
    std::filesystem::remove("asked");
    xdotool("key " + keys);
    REQUIRE(eventually([] { return nameIsTaken("asked"); }));
    REQUIRE(eventually([&] { return !hasChild(*viewer); }));
    settle();
    return contents("asked");
  }

private:
  std::string path_ = environment("PATH");
};

}  // namespace

TEST_CASE_METHOD(DialogDesktop, "The desktop's dialog opens and saves, and Scree's stands in") {
  put("другая.scree", printScene(sceneOf("warp --set drift=0")));
  CHECK_THAT(askWith("ctrl+o"), has("--file-selection"));  // which is cancelled

  answerWith("echo a warning >&2; echo \"$PWD/другая.scree\"");
  askWith("ctrl+o");
  CHECK(saves([](const Scene& scene) { return scene.terrain().land.shader->name == "warp"; }));

  answerWith("echo \"$PWD/mine\"");
  CHECK_THAT(askWith("ctrl+shift+s"), has("--save"));
  CHECK(eventually([] { return nameIsTaken("mine.scree"); }));

  // The dialog did not ask about the name with its extension.
  put("theirs.scree", "kept");
  answerWith("echo \"$PWD/theirs\"");
  askWith("ctrl+shift+s");
  find("Replace it?");
  press("Escape");
  CHECK(contents("theirs.scree") == "kept");

  answerWith("exit 127");
  askWith("ctrl+shift+s");
  find("Save the scene");
  type("typed");
  press("Return");
  CHECK(eventually([] { return nameIsTaken("typed.scree"); }));
}

TEST_CASE_METHOD(Desktop, "The window has the class that its desktop file names") {
  launch("strata --set drift=0");
  CHECK_THAT(contents(sourceFolder() / "assets/scree.desktop"), has("StartupWMClass=scree\n"));
  for (const char* part : {"--class", "--classname"})
    CHECK(trim(xdotool(fmt::format("search --onlyvisible {} ^scree$", part))) == window);
}

}  // namespace scree::test
