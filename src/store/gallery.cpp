#include "scree/store/gallery.hpp"

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

Path galleryIndex() {
  return configFolder() / "gallery.txt";
}

/// With those on a drive that is away for now.
std::vector<std::string> galleryLines() {
  if (!nameIsTaken(galleryIndex())) return {};
  return split(trim(readText(galleryIndex(), limits::kMebibyte)), '\n');
}

void rewriteGallery(const Path& scene, bool withIt) {
  const std::string whole = std::filesystem::absolute(scene).lexically_normal().string();
  std::vector<std::string> lines = galleryLines();
  std::erase(lines, whole);
  if (withIt) lines.insert(lines.begin(), whole);
  std::filesystem::create_directories(configFolder());
  writeFile(galleryIndex(), join(lines, "\n") + "\n");
}

}  // namespace

std::vector<Path> galleryFiles() {
  std::vector<Path> files;
  std::error_code gone;
  for (const std::string& line : galleryLines()) {
    if (std::filesystem::is_regular_file(line, gone)) files.emplace_back(line);
  }
  return files;
}

void addToGallery(const Path& scene) {
  rewriteGallery(scene, true);
}

void removeFromGallery(const Path& scene) {
  rewriteGallery(scene, false);
}

}  // namespace scree
