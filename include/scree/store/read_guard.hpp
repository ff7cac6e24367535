#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "scree/store/window_slot.hpp"

namespace scree {

/// Notes on the disk which file is being read. If a read hangs or crashes, later starts find that
/// file suspect and can leave it out, until it changes or has been read to the end.
class ReadGuard {
public:
  explicit ReadGuard(const WindowSlot& slot);

  /// Runs `read` with the file noted, be it suspect or not.
  void run(const Path& file, const std::function<void()>& read);
  /// The same, but throws an Error in place of reading a suspect file.
  void runUnlessSuspect(const Path& file, const std::function<void()>& read);

  std::vector<std::string> suspects() const;
  /// Whether a file is suspect. If so, it is counted among those that have been left out.
  bool withholds(const Path& file);
  const std::set<std::string>& withheld() const { return withheld_; }
  void trustAll();

private:
  void writeMarker() const;

  Path marker_;
  std::map<std::string, int64_t> unfinished_;  // each file, and when it was last modified
  std::set<std::string> withheld_;
};

}  // namespace scree
