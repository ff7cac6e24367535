#pragma once

#include <csignal>
#include <memory>

#include "support/support.hpp"

namespace scree::test {

/// An X server of its own, with the real viewer on it. The viewer's UiTrace says where its widgets
/// are, and each step waits until the viewer has taken it. Places are in pixels from the top left.
class Desktop : public Sandbox {
public:
  Desktop();
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  /// Starts the viewer, and returns once its window takes keys.
  void start(const std::string& arguments);
  /// The same, once it has also come to rest.
  void launch(const std::string& arguments);
  /// Hides the viewer, and turns to the one that was hidden before, if there is one.
  void switchViewer();
  /// Presses Ctrl+Q, and returns the exit code.
  int quit() const;

  /// Waits for a window whose title matches, and gives it the screen and the keys.
  void focus(const std::string& title);
  std::string title() const;
  static std::string xdotool(const std::string& words);

  /// Returns once a frame of the viewer has taken all input so far.
  void sync() const;
  /// Returns once it also has nothing left to draw.
  void settle() const;

  bool shows(const std::string& widget) const;
  /// Waits for the first widget of a name that is laid out `after` another, and returns its box.
  Rect find(const std::string& widget, const std::string& after = "") const;
  /// A place in a widget, in shares of its size.
  glm::ivec2 placeIn(const std::string& widget, glm::dvec2 share) const;
  /// A place on the picture, in shares of the window's size.
  glm::ivec2 onPicture(double x, double y) const { return placeIn("stage", {x, y}); }

  /// Sends words of xdotool's, and waits until they have been taken.
  void send(const std::string& words) const;
  void press(const std::string& keys) const { send("key " + keys); }
  void type(const std::string& text) const;
  void moveTo(glm::ivec2 place) const;
  void drag(const std::vector<glm::ivec2>& path) const;
  void click(const std::string& widget, const std::string& after = "") const;
  /// Clicks a widget that ends the viewer, and returns the exit code.
  int quitBy(const std::string& widget) const;
  /// Types into the field beside a slider.
  void enter(const std::string& widget, const std::string& text) const;

  static Picture screen();

  /// Waits until the autosaved scene meets a condition.
  static bool saves(const std::function<bool(const Scene&)>& condition);

  std::unique_ptr<Process> viewer;
  std::string window;

private:
  Json trace() const;
  std::optional<Rect> boxOf(const std::string& widget, const std::string& after) const;
  Rect findAtRest(const std::string& widget, const std::string& after) const;
  void pointAt(const std::string& widget, const std::string& after) const;

  std::optional<Process> server_;
  std::unique_ptr<Process> hiddenViewer_;
  std::string hiddenWindow_;
};

}  // namespace scree::test
