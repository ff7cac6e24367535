#pragma once

#include <string>
#include <string_view>

#include "scree/base/error.hpp"
#include "scree/scene/scene.hpp"

/// The `.scree` format, described in docs/scenes.md.
namespace scree {

constexpr int kSceneFormat = 1;

/// With every value, the user's own shaders, and any heightmap or painting.
std::string printScene(const Scene& scene);

/// Writes that text to a file.
void saveScene(const Path& path, const Scene& scene);

/// `name` places the errors and the warnings.
Scene parseScene(std::string_view text, const std::string& name, Warnings& warnings);

}  // namespace scree
