#include "scree/store/read_guard.hpp"

#include <fstream>

#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"

namespace scree {

ReadGuard::ReadGuard(const WindowSlot& slot) : marker_(slot.takeOver(stateFolder() / "reading")) {
  // A marker that is missing or broken makes nothing suspect.
  tryQuietly([&] { parseJson(readFile(marker_, limits::kMebibyte), "").get_to(unfinished_); });
  std::erase_if(unfinished_,
                [](const auto& entry) { return modifiedAt(entry.first) != entry.second; });
}

void ReadGuard::writeMarker() const {
  // The marker need only outlast the process, so it is not worth writeFile()'s wait for the disk.
  std::error_code missing;
  std::filesystem::remove(marker_, missing);
  if (!unfinished_.empty()) std::ofstream(marker_) << printJson(unfinished_);
}

void ReadGuard::run(const Path& file, const std::function<void()>& read) {
  const auto finish = [&] {
    unfinished_.erase(file.string());
    writeMarker();
  };
  unfinished_[file.string()] = modifiedAt(file);
  writeMarker();
  try {
    read();
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

void ReadGuard::runUnlessSuspect(const Path& file, const std::function<void()>& read) {
  if (withholds(file))
    throw Error("{} is left out, since a run ended while reading it", file.string());
  run(file, read);
}

std::vector<std::string> ReadGuard::suspects() const {
  std::vector<std::string> files;
  files.reserve(unfinished_.size());
  for (const auto& entry : unfinished_) files.push_back(entry.first);
  return files;
}

bool ReadGuard::withholds(const Path& file) {
  const auto found = unfinished_.find(file.string());
  if (found == unfinished_.end() || found->second != modifiedAt(file)) return false;
  withheld_.insert(file.string());
  return true;
}

void ReadGuard::trustAll() {
  unfinished_.clear();
  withheld_.clear();
  writeMarker();
}

}  // namespace scree
