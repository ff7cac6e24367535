#pragma once

#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "scree/base/system.hpp"

namespace scree {

/// The extension in lower case, with its dot.
std::string extensionOf(const Path& path);

/// The size of a plain file. Throws if it is missing, or over `limit` bytes.
size_t checkedFileSize(const Path& path, size_t limit);

std::string readFile(const Path& path, size_t limit);

/// readFile(), then cleanText().
std::string readText(const Path& path, size_t limit);

/// Whether a file, present or not, is in `folder` or below it, with no link on the way. Nothing
/// outside the folder is looked at. No file lies within an empty path.
bool liesWithin(const Path& file, const Path& folder);

/// A name from a scene or a shader, with a dash for whatever would lead out of its folder.
std::string asFileName(std::string name);

/// Whether anything has this name, be it only a dangling link.
bool nameIsTaken(const Path& path);

/// `path` if it is not `taken`, or else the first free STEM-2.EXT, STEM-3.EXT and so on.
Path unusedPath(const Path& path, const std::function<bool(const Path&)>& taken = nameIsTaken);

/// What a write does about a name that is taken.
enum class IfTaken { Replace, Number };

/// A file being written under a temporary name. Until it is committed the old file stays whole,
/// and without that nothing is left behind.
class PendingFile {
public:
  /// To replace, it follows links and refuses a read-only file; a pipe or a device is sent the
  /// bytes when they are committed. With IfTaken::Number, end with commitAsNew().
  explicit PendingFile(Path target, IfTaken ifTaken = IfTaken::Replace);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  const Path& target() const { return target_; }
  const Path& temporary() const { return temporary_; }

  void write(std::string_view bytes) const;
  void commit();

  /// Commits a set. All that can fail for want of room comes before the first file is replaced.
  static void commitAll(std::deque<PendingFile>& files);

  /// Gives each file its name in `names`. If any is taken, even by another process in the same
  /// instant, it changes nothing and returns false.
  static bool commitAsNew(std::deque<PendingFile>& files, const std::vector<Path>& names);

  /// Throws "cannot write TARGET: CAUSE".
  [[noreturn]] void fail(std::string_view cause) const;

private:
  /// Runs a step, and names the target in its failure.
  void attempt(const std::function<void()>& step) const;
  void prepare() const;
  void moveIntoPlace() const;

  Path target_;
  Path resolved_;  // behind any link; empty for a pipe or a device
  Path temporary_;
};

/// Removes the temporary file of every live PendingFile, from any thread. For a process that is
/// about to end without running its destructors.
void removePendingFiles();

/// Replaces a file atomically.
void writeFile(const Path& path, std::string_view bytes);

/// Replaces nothing: a name that is taken gets a number. Returns the name that the file got.
Path writeNewFile(const Path& wanted, std::string_view bytes);

}  // namespace scree
