#include "scree/store/raster_store.hpp"

#include <algorithm>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"

namespace scree {

namespace fs = std::filesystem;

void RasterStore::save(const Path& file, const Scene& scene, const Json& more,
                       const std::vector<Path>& others) const {
  constexpr size_t kLargestInScene = limits::kMebibyte / 2;  // packs in a few milliseconds
  std::vector<Path> used;
  bool added = false;
  const std::string text = printScene(scene, {home_, true}, [&](const SavedRaster& raster) {
    if (raster.bytes <= kLargestInScene) return false;
    const Path& stored = used.emplace_back(folder() / raster.id);
    if (nameIsTaken(stored)) return true;
    std::error_code reportedByTheWrite;
    fs::create_directory(folder(), reportedByTheWrite);
    writeFile(stored, raster.data());
    added = true;
    return true;
  });
  std::error_code ignored;
  for (const Path& stored : used)  // see prune()
    fs::last_write_time(stored, fs::file_time_type::clock::now(), ignored);
  Json json = Json::parse(text);
  json.update(more);
  writeFile(file, printJson(json));
  // Only when the store grows, since it reads every scene.
  if (!added) return;
  std::vector<Path> scenes = others;
  scenes.insert(scenes.begin(), file);
  prune(scenes);
}

void RasterStore::prune(const std::vector<Path>& scenes) const {
  // Another window may be about to write the scene that names a raster so lately used.
  constexpr std::chrono::seconds kGrace(20);
  std::error_code ignored;
  std::vector<Path> unused;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder(), ignored)) {
    if (entry.last_write_time(ignored) < fs::file_time_type::clock::now() - kGrace)
      unused.push_back(entry.path());
  }
  for (const Path& scene : scenes) {
    if (unused.empty() || !nameIsTaken(scene)) continue;
    const std::string text = readFile(scene, limits::kSceneBytes);
    std::erase_if(unused, [&](const Path& stored) {
      return text.find(stored.filename().string()) != std::string::npos;
    });
  }
  for (const Path& stored : unused) fs::remove(stored, ignored);
}

std::string RasterStore::fetch(const std::string& id) const {
  const Path stored = folder() / Path(id).filename();
  if (!liesWithin(stored, home_) || !nameIsTaken(stored)) {
    throw Error(
        "its data should be in {}. An autosave needs that folder beside it; to move one, open it "
        "and use Save As",
        folder().string());
  }
  return readFile(stored, limits::kSceneBytes);
}

}  // namespace scree
