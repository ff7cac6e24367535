#pragma once

#include "scree/base/system.hpp"
#include "scree/shader/foreign/project.hpp"

/// Shadertoy's JSON: the site's form, the API's, and a profile's list.
namespace scree {

/// Whether a file is such JSON, and not a scene's.
bool isShadertoyFile(const Path& path);

struct ListedShader {
  std::string name;
  std::string id;  ///< its place in the list, if it has no other
};

std::vector<ListedShader> listShaders(const Path& path);

/// The JSON of one shader: the only one, or the one whose name or id is `choice`.
std::string chooseShader(const std::string& whole, const Path& path, const std::string& choice);

}  // namespace scree
