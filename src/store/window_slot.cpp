#include "scree/store/window_slot.hpp"

#include <algorithm>

#include "scree/base/error.hpp"
#include "scree/base/files.hpp"

namespace scree {
namespace {

/// These files stay, so every number that was ever in use has one.
Path lockFile(int number) {
  return stateFolder() / "locks" / std::to_string(number);
}

Path versionOf(Path file, int number) {
  if (number == 1) return file;
  return file.replace_filename(
      fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string()));
}

std::vector<int> numbersThatHave(const Path& file) {
  std::vector<int> numbers;
  for (int number = 1; number == 1 || nameIsTaken(lockFile(number)); ++number) {
    if (nameIsTaken(versionOf(file, number))) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

WindowSlot::WindowSlot() {
  std::error_code reportedByTheAutosave;
  std::filesystem::create_directories(lockFile(1).parent_path(), reportedByTheAutosave);
  while (lock_.emplace(lockFile(number_)).heldElsewhere()) ++number_;
}

Path WindowSlot::own(const Path& file) const {
  return versionOf(file, number_);
}

std::vector<Path> WindowSlot::all(const Path& file) {
  std::vector<Path> files;
  for (const int number : numbersThatHave(file)) files.push_back(versionOf(file, number));
  return files;
}

std::vector<Path> WindowSlot::abandoned(const Path& file) const {
  std::vector<Path> files;
  for (const int number : numbersThatHave(file)) {
    if (number != number_ && !FileLock(lockFile(number)).heldElsewhere())
      files.push_back(versionOf(file, number));
  }
  return files;
}

Path WindowSlot::takeOver(const Path& file) const {
  Path mine = own(file);
  const std::vector<Path> left = abandoned(file);
  const auto newest = std::ranges::max_element(left, {}, modifiedAt);
  if (newest == left.end() || modifiedAt(*newest) <= modifiedAt(mine)) return mine;
  const Path parked = Path(mine) += ".swap";
  std::error_code missing;
  std::filesystem::rename(mine, parked, missing);
  std::filesystem::rename(*newest, mine, missing);
  std::filesystem::rename(parked, *newest, missing);
  return mine;
}

}  // namespace scree
