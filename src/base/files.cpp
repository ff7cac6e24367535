#include "scree/base/files.hpp"

#include <atomic>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {

namespace fs = std::filesystem;

std::string extensionOf(const Path& path) {
  return lowerCase(path.extension().string());
}

size_t checkedFileSize(const Path& path, size_t limit) {
  std::error_code problem;
  const size_t size = fs::file_size(path, problem);
  if (problem) throw Error("cannot read {}: {}", path.string(), problem.message());
  if (size > limit) {
    throw Error("{}: larger than the limit of {} MiB", path.string(), limit / limits::kMebibyte);
  }
  return size;
}

std::string readFile(const Path& path, size_t limit) {
  std::string bytes(checkedFileSize(path, limit), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error("cannot read {}: {}", path.string(), std::strerror(errno));
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<size_t>(file.gcount()));
  return bytes;
}

std::string readText(const Path& path, size_t limit) {
  return cleanText(readFile(path, limit), path.string());
}

Path unusedPath(const Path& path, const std::function<bool(const Path&)>& taken) {
  Path free = path;
  for (int number = 2; taken(free); ++number) {
    free.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  }
  return free;
}

PendingFile::PendingFile(Path target) : target_(std::move(target)) {
  static std::atomic<int> serial = 0;
  std::error_code problem;
  resolved_ = fs::weakly_canonical(fs::absolute(target_, problem), problem);
  if (problem) fail(problem.message());
  // A rename would replace a device or a pipe, not write to it.
  if (fs::exists(resolved_) && !fs::is_regular_file(resolved_)) fail("it is not a plain file");
  if (!fs::exists(resolved_.parent_path())) fail("its folder does not exist");
  temporary_ = resolved_.parent_path() / fmt::format(".scree-{}-{}.part", processId(), ++serial);
  write({});  // fail now, not after the work
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

PendingFile::PendingFile(PendingFile&& other) noexcept
    : target_(std::move(other.target_)),
      resolved_(std::move(other.resolved_)),
      temporary_(std::exchange(other.temporary_, {})) {}

void PendingFile::write(std::string_view bytes) const {
  std::ofstream file(temporary_, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) fail(std::strerror(errno));
}

void PendingFile::commit() {
  try {
    syncToDisk(temporary_);
    if (fs::exists(resolved_)) fs::permissions(temporary_, fs::status(resolved_).permissions());
    fs::rename(temporary_, resolved_);
  } catch (const std::runtime_error& error) {
    fail(error.what());
  }
  temporary_.clear();
}

void PendingFile::fail(std::string_view cause) const {
  throw Error("cannot write {}: {}", target_.string(), cause);
}

void writeFile(const Path& path, std::string_view bytes) {
  PendingFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace scree
