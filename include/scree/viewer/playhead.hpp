#pragma once

#include "scree/base/rect.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// Moves the window's time on. A shader that builds on its last frame takes one step for each
/// picture, so a slow one runs in slow motion and never falls behind.
class Playhead {
public:
  /// Holds on to this scene's time, which the user has asked for.
  void keep(const Scene& scene, Size pixels);

  /// Call in every frame of the window, with the seconds that have been played since the last.
  void advance(Scene& scene, Size pixels, double seconds);
  void noteShown(const Scene& scene) { shown_ = scene.time; }

private:
  /// What makes the buffers start again.
  struct Run {
    size_t shader = 0;
    std::map<std::string, ChannelInput> channels;
    Size pixels{0};

    bool operator==(const Run&) const = default;
  };
  static Run runOf(const Scene& scene, Size pixels);

  Run run_;
  double time_ = 0;
  double shown_ = -1;
  double owed_ = 0;  // seconds
};

}  // namespace scree
