#include "scree/store/saved_files.hpp"

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

/// 0 for a file that cannot be read.
size_t checksumOnDisk(const Path& file) {
  try {
    return std::hash<std::string>()(readFile(file, limits::kSceneBytes));
  } catch (const Error&) {
    return 0;
  }
}

}  // namespace

void SavedFiles::note(const Scene& scene) {
  files_[scene.file] = {checksumOnDisk(scene.file), scene};
}

void SavedFiles::resume(Scene& scene, const FileLink& link) {
  scene.file = link.file;
  const bool same = !link.modified && checksumOnDisk(link.file) == link.checksum;
  files_[link.file] = {link.checksum, same ? std::optional(scene) : std::nullopt};
}

bool SavedFiles::holds(const Scene& scene) const {
  const auto found = files_.find(scene.file);
  if (found == files_.end()) return false;
  const std::optional<Scene>& saved = found->second.scene;
  return saved && saved->sameWork(scene);
}

bool SavedFiles::changedElsewhere(const Path& file) const {
  return nameIsTaken(file) && checksumOnDisk(file) != checksumOf(file);
}

size_t SavedFiles::checksumOf(const Path& file) const {
  return files_.contains(file) ? files_.at(file).checksum : 0;
}

}  // namespace scree
