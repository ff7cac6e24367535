#pragma once

#include <string>

#include "scree/scene/scene.hpp"
#include "scree/store/window_slot.hpp"

namespace scree {

/// A file that names a scene's layers from before they are compiled until they have been drawn.
/// If it is there at a start, they hung or killed the last run.
class CrashMarker {
public:
  explicit CrashMarker(const WindowSlot& slot);

  /// Whether the last run left the file, with this scene's layers in it.
  bool leftBy(const Scene& scene) const;

  void set(const Scene& scene);
  void clear();

private:
  Path file_;
  std::string found_;    // at the start
  std::string written_;  // what the file holds now
};

/// The layers that are switched on, as "strata, gully x 3, /home/me/look.glsl".
std::string layerSummary(const Scene& scene);

}  // namespace scree
