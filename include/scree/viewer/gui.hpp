#pragma once

#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <glm/vec3.hpp>

#include "scree/base/system.hpp"
#include "scree/gl/window.hpp"
#include "scree/scene/scene.hpp"
#include "scree/ui/editor_state.hpp"
#include "scree/ui/shortcuts.hpp"

namespace scree {

/// Dear ImGui on a window, and that window's events.
class Gui {
public:
  explicit Gui(Window& window);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// Sleeps until an event comes, or for so long.
  static void waitForEvents(double seconds);

  /// Starts a frame of the interface. Returns the commands of the keys that were pressed. Given a
  /// shader's keyboard, all keys but Esc go there instead, and likewise given the editor's.
  std::vector<ui::Command> beginFrame(Keyboard* shaders, std::vector<ui::Keystroke>* editors);
  static void endFrame();

  /// Draws the last frame's interface over the picture, and shows both.
  void present();

  /// Whether the interface has events to take, or may still be settling after some.
  bool wantsFrame() const;

  /// Whether the user is in the middle of a drag, a stroke or a turn of the wheel.
  bool inGesture() const;

  /// Right, ahead and up, by the keys that are held. While a button is too, they are no shortcuts.
  glm::dvec3 walk() const;

  /// Whether the user has tried to close the window since the last call.
  bool takeClosing();
  /// How often a frame has taken F8, which does nothing. Tests mark their input with it.
  int markers() const { return markers_; }
  bool bareHeld() const { return bareKey_ != 0; }
  std::vector<Path> takeDrops() { return std::exchange(drops_, {}); }
  void setTitle(const std::string& title);

  /// Asks for a few frames, since a window of ImGui's finds its size only in its second.
  void wake();

private:
  struct Key {
    int key = 0;
    int scancode = 0;
    int action = 0;
    int mods = 0;
    unsigned character = 0;  ///< if not 0, the event is this text and no key
  };

  void listen();
  void followDensity();
  /// Returns false for a key that the window still needs.
  static bool lendKey(const Key& event, Keyboard* shaders, std::vector<ui::Keystroke>* editors);
  void noteTaken(const Key& event);
  void takeKey(const Key& event, std::vector<ui::Command>& commands);

  Window& window_;
  std::deque<Key> keys_;
  std::vector<Path> drops_;
  std::string title_;
  double density_ = 0;
  double eventAt_ = 0;
  double frameAt_ = 0;
  double wheelAt_ = 0;
  int framesOwed_ = 3;
  int bareKey_ = 0;
  int markers_ = 0;
  bool keysAreLent_ = false;
};

}  // namespace scree
