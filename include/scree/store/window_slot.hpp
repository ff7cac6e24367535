#pragma once

#include <vector>

#include "scree/base/file_lock.hpp"

namespace scree {

/// A window's number among those that are open, held by a lock. Each window has its own version of
/// a state file, so that none writes over another's: `autosave.scree`, `autosave-2.scree` and so
/// on. The functions take the first window's path.
class WindowSlot {
public:
  /// Takes the lowest number that is free.
  WindowSlot();

  Path own(const Path& file) const;
  /// The versions that exist, whichever window wrote them.
  static std::vector<Path> all(const Path& file);
  /// The versions that closed windows of other numbers have left.
  std::vector<Path> abandoned(const Path& file) const;

  /// Makes the newest of the own and the abandoned versions the own, and returns its path. No
  /// version is lost.
  Path takeOver(const Path& file) const;

private:
  int number_ = 1;
  std::optional<FileLock> lock_;
};

}  // namespace scree
