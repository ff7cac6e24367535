#pragma once

#include <memory>

#include "scree/base/system.hpp"

namespace scree {

/// An exclusive lock on a file, which is made if need be. It never waits, and the system releases
/// it when the process ends in any way. A file that cannot be made or locked counts as free.
class FileLock {
public:
  explicit FileLock(const Path& file);

  /// Whether another FileLock, in any process, had the file first.
  bool heldElsewhere() const { return heldElsewhere_; }

private:
  std::shared_ptr<void> openFile_;
  bool heldElsewhere_ = false;
};

}  // namespace scree
