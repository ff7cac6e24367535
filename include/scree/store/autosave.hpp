#pragma once

#include <optional>

#include "scree/base/background.hpp"
#include "scree/base/files.hpp"
#include "scree/store/saved_files.hpp"
#include "scree/store/window_slot.hpp"

namespace scree {

/// Keeps one window's scene in the state folder, so that it comes back after a quit or a kill.
class Autosave {
public:
  /// Takes over the newest autosave that a closed window has left.
  explicit Autosave(const WindowSlot& slot);

  /// Whether a file is an autosave, or one that was set aside.
  static bool wrote(const Path& file);
  /// What an autosave says of its scene's own file. Throws if it is broken.
  static FileLink linkIn(const Path& file);

  /// The autosave to start on: this window's, or else the newest of another's.
  std::optional<Path> latest() const;
  /// Whether another window's autosave is newer than this one's.
  bool outdated() const;

  /// Moves the last run's scene aside, since this run will not go on with it. Returns its new path.
  std::optional<Path> setAside() const;
  /// The same for the unsaved scenes of other closed windows.
  std::vector<Path> setAsideAbandoned() const;
  /// Writes a scene among those that were set aside, and returns its path.
  static Path writeAside(const Scene& scene);

  /// Writes on another thread; of several scenes that wait, only the last.
  void save(const Scene& scene, const FileLink& link) { waiting_ = {scene, link}; }
  /// Whether the last write failed, or has yet to end.
  bool behind() const { return behind_; }

  /// Moves the writing on. Throws if it failed.
  void poll();
  void flush();

private:
  Work write(std::pair<Scene, FileLink> contents);

  const WindowSlot& slot_;
  Path file_;
  std::optional<std::pair<Scene, FileLink>> waiting_;
  bool behind_ = false;
  Background background_;
  Work writing_;
};

}  // namespace scree
