#include "scree/base/files.hpp"

#include <algorithm>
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

bool liesWithin(const Path& file, const Path& folder) {
  if (folder.empty()) return false;
  Path walked = fs::absolute(folder).lexically_normal();
  const Path relative = fs::absolute(file).lexically_normal().lexically_relative(walked);
  for (const Path& part : relative) {
    if (part == ".." || isLink(walked /= part)) return false;
  }
  return !relative.empty();
}

std::string asFileName(std::string name) {
#ifdef _WIN32
  constexpr std::string_view kForbidden = R"(/\:*?"<>|)";
#else
  constexpr std::string_view kForbidden = "/";
#endif
  std::ranges::replace_if(
      name, [&](char letter) { return kForbidden.find(letter) != std::string_view::npos; }, '-');
  return name;
}

bool nameIsTaken(const Path& path) {
  std::error_code reportedByTheWrite;
  return fs::exists(fs::symlink_status(path, reportedByTheWrite));
}

Path unusedPath(const Path& path, const std::function<bool(const Path&)>& taken) {
  Path free = path;
  for (int number = 2; taken(free); ++number) {
    free.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  }
  return free;
}

}  // namespace scree
