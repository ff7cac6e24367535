#pragma once

#include <csignal>
#include <fstream>

#include "support/support.hpp"

namespace scree::test {

/// An X server of its own, with the real viewer on it. Places are in pixels from the top left.
class Desktop : public Sandbox {
public:
  Desktop() {
    for (const char* program : {"Xvfb", "xdotool", "xclip", "ffmpeg"}) need(program);
    // With room for the frame that Wine gives a window.
    server_.emplace(split("Xvfb -displayfd 1 -screen 0 1320x780x24 -nolisten tcp -noreset", ' '));
    REQUIRE(eventually([&] { return server_->outSoFar().ends_with('\n'); }));
    setenv("DISPLAY", fmt::format(":{}", trim(server_->outSoFar())).c_str(), 1);
  }
  ~Desktop() {
    viewer.reset();
    server_->stop(SIGTERM);
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  void launch(const std::string& arguments) {
    viewer.emplace(screeWith(arguments));
    focus(".Scree");
    settle();
  }

  /// Waits for a window whose title matches, and gives it the screen and the keys.
  void focus(const std::string& title) {
    window = trim(xdotool("search --sync --onlyvisible --name " + title));
    xdotool(fmt::format("windowmove {0} 0 0 windowfocus --sync {0}", window));
  }

  static std::string xdotool(const std::string& words) {
    return outputOf(split("xdotool " + words, ' '));
  }

  /// Returns once the viewer has gone to sleep. Older Dear ImGui samples the mouse once a frame,
  /// so each step of a gesture waits for this.
  void settle() const {
    REQUIRE(eventually([&] {
      const int64_t before = drawingTicks();
      pause(0.25);
      return drawingTicks() == before;
    }));
  }

  /// Processor time, in ticks, of the threads that draw.
  int64_t drawingTicks() const {
    int64_t ticks = 0;
    for (const auto& thread :
         std::filesystem::directory_iterator(fmt::format("/proc/{}/task", viewer->id()))) {
      std::string line;
      std::getline(std::ifstream(thread.path() / "schedstat"), line);
      std::string name;
      std::getline(std::ifstream(thread.path() / "comm"), name);
      if (name.starts_with("llvmpipe") && !line.empty()) ticks += std::stoll(line);
    }
    return ticks;
  }

  void drag(const std::vector<glm::ivec2>& path) const {
    for (const glm::ivec2& at : path) {
      xdotool(fmt::format("mousemove {} {} sleep 0.15", at.x, at.y));
      if (&at == path.data()) xdotool("mousedown 1 sleep 0.15");
    }
    xdotool("mouseup 1");
    settle();
  }
  void click(glm::ivec2 at) const { drag({at}); }
  void press(const std::string& keys) const {
    xdotool("key " + keys);
    settle();
  }

  static Picture screen() {
    outputOf(split(fmt::format("ffmpeg -v error -y -f x11grab -draw_mouse 0 -s 1280x720 -i {} "
                               "-frames:v 1 ../screen.png",
                               environment("DISPLAY")),
                   ' '));
    return readPicture("../screen.png");
  }

  /// Waits until the autosaved scene meets a condition.
  static bool saves(const std::function<bool(const Scene&)>& condition) {
    const Path file = stateFolder() / "autosave.scree";
    return eventually(
        [&] { return std::filesystem::exists(file) && condition(sceneIn(contents(file))); });
  }

  std::optional<Process> viewer;
  std::string window;

private:
  std::optional<Process> server_;
};

}  // namespace scree::test
