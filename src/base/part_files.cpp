#include "part_files.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <regex>
#include <set>

#include <fmt/core.h>

#include "scree/base/processes.hpp"

namespace scree {
namespace {

/// Eight hex digits that stand for this machine, and are the same in every run.
const std::string& machineTag() {
  static const std::string kTag =
      fmt::format("{:08x}", static_cast<uint32_t>(std::hash<std::string>()(processSpace())));
  return kTag;
}

/// A machine's tag, which Scree 1.1 left out, and a process id.
using PartOwner = std::pair<std::string, int>;

std::map<PartOwner, std::vector<Path>> partsIn(const Path& folder) {
  static const std::regex kName(R"(\.scree-(?:([0-9a-f]{8})-)?([1-9]\d{0,8})-\d{1,10}\.part)");
  std::map<PartOwner, std::vector<Path>> parts;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".part" || entry.is_symlink() || !entry.is_regular_file())
      continue;
    const std::string name = entry.path().filename().string();
    if (std::smatch owner; std::regex_match(name, owner, kName))
      parts[{owner[1], std::stoi(owner[2])}].push_back(entry.path());
  }
  return parts;
}

bool isAbandoned(const PartOwner& owner, const std::vector<Path>& parts) {
  if (owner.first == machineTag()) return !processExists(owner.second);
  const auto longAgo = std::filesystem::file_time_type::clock::now() - std::chrono::weeks(1);
  return std::ranges::all_of(parts, [&](const Path& part) {
    std::error_code gone;  // its owner has just committed it
    return std::filesystem::last_write_time(part, gone) < longAgo && !gone;
  });
}

bool isFirstVisit(const Path& folder) {
  static std::mutex mutex;
  static std::set<Path> visited;
  const std::scoped_lock lock(mutex);
  return visited.insert(folder).second;
}

}  // namespace

std::string nextPartName() {
  static std::atomic<int> serial = 0;
  return fmt::format(".scree-{}-{}-{}.part", machineTag(), processId(), ++serial);
}

void removeAbandonedParts(const Path& folder) {
  if (!isFirstVisit(folder)) return;
  try {
    for (const auto& [owner, parts] : partsIn(folder)) {
      if (!isAbandoned(owner, parts)) continue;
      std::error_code anotherUsers;
      for (const Path& part : parts) std::filesystem::remove(part, anotherUsers);
    }
  } catch (const std::filesystem::filesystem_error&) {
    return;  // a folder may take files without letting them be listed
  }
}

}  // namespace scree
