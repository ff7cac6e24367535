#pragma once

#include "scree/shader/shader_part.hpp"

namespace scree {

struct LoadOptions {
  std::vector<Path>* tried = nullptr;  ///< gets each file that is tried, even if the load throws
  Path fence = {};                     ///< if given, no file outside this folder is read
  std::string choice = {};             ///< among the shaders of a Shadertoy profile
  UnsavedTexts unsaved = {};
};

/// Reads a shader with all that it names: a file, Shadertoy's JSON, or a folder of passes.
Shared<Shader> loadShader(const Path& given, const LoadOptions& options = {});

/// The file that stands for a shader: for a folder, its `image`.
Path shaderEntry(const Path& given);

}  // namespace scree
