#pragma once

#include <optional>

#include "scree/base/background.hpp"
#include "scree/base/files.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// Keeps the scene in a folder, so that it comes back after a quit or a kill.
class Autosave {
public:
  explicit Autosave(Path folder);

  Path file() const { return folder_ / "autosave.scree"; }
  /// Whether a file is the autosave in that folder, or one that was set aside there.
  static bool wrote(const Path& folder, const Path& file);

  /// Moves the last run's scene aside, since this run will not go on with it. Returns its new path.
  std::optional<Path> setAside();
  /// Whether another window has written the file since this one started, or last wrote it.
  bool changedElsewhere() const { return writtenAt() != ownWriteAt_; }

  /// Writes on another thread; of several scenes that wait, only the last.
  void save(const Scene& scene) { waiting_ = scene; }

  /// Moves the writing on. Throws if it failed.
  void poll();
  void flush();

private:
  Work write(Scene scene);
  int64_t writtenAt() const { return modifiedAt(file()); }

  Path folder_;
  int64_t ownWriteAt_;
  std::optional<Scene> waiting_;
  Background background_;
  Work writing_;
};

}  // namespace scree
