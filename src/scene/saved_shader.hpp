#pragma once

#include "scree/scene/scene_file.hpp"

namespace scree {

/// What a scene holds of one of the user's shaders.
struct SavedShader {
  std::string name;
  std::string file;  ///< may be empty
  std::string source;
  std::string meta;
  std::map<std::string, std::string> passes = {};
  std::map<std::string, Shared<Image>> pictures = {};
};

/// The saved text is what runs. The file is read and watched only if the scene's home allows it,
/// and then adds the places of its includes. `changed` is set to that file if it differs now.
Shared<Shader> restoreShader(const SavedShader& saved, const std::string& sceneName,
                             const SceneHome& home, Path& changed);

}  // namespace scree
