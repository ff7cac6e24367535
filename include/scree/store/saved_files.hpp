#pragma once

#include <map>
#include <optional>

#include "scree/scene/scene.hpp"

namespace scree {

/// How a scene stands to the `.scree` file that Ctrl+S writes. The autosave carries it to the next
/// run.
struct FileLink {
  Path file = {};        ///< empty if the scene has none
  size_t checksum = 0;   ///< of that file, when the window last read or wrote it
  bool modified = true;  ///< the scene has edits that are in no file or preset
};

/// What each scene file held when the window last read or wrote it.
class SavedFiles {
public:
  /// Call when the scene has just been read from its file, or written to it.
  void note(const Scene& scene);
  /// Gives the last run's scene its file again.
  void resume(Scene& scene, const FileLink& link);

  /// Whether the scene is as it was read from its file, or written to it.
  bool holds(const Scene& scene) const;
  /// Whether another program or window has put something else in a file. A missing file has not.
  bool changedElsewhere(const Path& file) const;
  size_t checksumOf(const Path& file) const;

private:
  struct Contents {
    size_t checksum = 0;
    std::optional<Scene> scene;
  };

  std::map<Path, Contents> files_;
};

}  // namespace scree
