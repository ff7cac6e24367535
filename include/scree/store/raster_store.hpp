#pragma once

#include <vector>

#include "scree/base/json.hpp"
#include "scree/scene/scene_file.hpp"

namespace scree {

/// The large heightmaps and paintings of the autosaves in a folder. Each is written once, under its
/// id, so that moving a slider rewrites only the scene's few kilobytes.
class RasterStore {
public:
  explicit RasterStore(Path autosaveFolder) : home_(std::move(autosaveFolder)) {}

  /// Writes a scene that finds its rasters here, and its shaders anywhere, with the members of
  /// `more` added. Then deletes the rasters that neither it nor any of the `others` names.
  void save(const Path& file, const Scene& scene, const Json& more,
            const std::vector<Path>& others) const;

  std::string fetch(const std::string& id) const;

private:
  Path folder() const { return home_ / "rasters"; }
  void prune(const std::vector<Path>& scenes) const;

  Path home_;
};

}  // namespace scree
