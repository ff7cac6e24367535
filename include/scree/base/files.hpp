#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "scree/base/system.hpp"

namespace scree {

/// The extension in lower case, with its dot.
std::string extensionOf(const Path& path);

/// The size of a plain file. Throws if it is missing, or over `limit` bytes.
size_t checkedFileSize(const Path& path, size_t limit);

std::string readFile(const Path& path, size_t limit);

/// readFile(), then cleanText().
std::string readText(const Path& path, size_t limit);

/// `path` if it is not `taken`, or else the first free STEM-2.EXT, STEM-3.EXT and so on.
Path unusedPath(
    const Path& path, const std::function<bool(const Path&)>& taken = [](const Path& file) {
      return std::filesystem::exists(file);
    });

/// A file being written under a temporary name. Until commit() the old file stays whole, and
/// without it nothing is left behind.
class PendingFile {
public:
  explicit PendingFile(Path target);
  ~PendingFile();
  PendingFile(PendingFile&& other) noexcept;
  PendingFile& operator=(PendingFile&&) = delete;

  const Path& target() const { return target_; }
  const Path& temporary() const { return temporary_; }

  void write(std::string_view bytes) const;
  void commit();

  /// Throws "cannot write TARGET: CAUSE".
  [[noreturn]] void fail(std::string_view cause) const;

private:
  Path target_;
  Path resolved_;  // behind any link
  Path temporary_;
};

/// Replaces a file atomically.
void writeFile(const Path& path, std::string_view bytes);

}  // namespace scree
