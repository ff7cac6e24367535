#pragma once

#include <map>
#include <vector>

#include "scree/scene/scene.hpp"
#include "scree/shader/shader_part.hpp"

namespace scree {

/// Notices when a shader's file, or one that it includes, is saved. It compares times and sizes,
/// so it does not matter whether an editor rewrites, renames, or deletes and creates.
class Reloader {
public:
  /// Loads a shader and notes its files, even those of a load that fails.
  Shared<Shader> load(const Path& path, const std::string& choice = {});

  /// Of the scene's own shaders and `also`, those that have changed since they were loaded.
  std::vector<Path> changed(const Scene& scene, const Path& also);

  /// Whether a folder has gained or lost a file, or had one saved, since the last call.
  bool folderChanged(const Path& folder);

  UnsavedTexts unsaved;  ///< from the editor

private:
  using Stamp = std::pair<int64_t, uintmax_t>;
  using Stamps = std::map<Path, Stamp>;
  static Stamps stampsOf(const std::vector<Path>& files);

  std::map<Path, Stamps> watched_;
  Stamps folder_;
};

/// The scene with every use of a file's shader replaced by its new version, values kept.
Scene withReloaded(Scene scene, const Shared<Shader>& shader);

}  // namespace scree
