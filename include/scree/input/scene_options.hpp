#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scree/io/heightmap_file.hpp"
#include "scree/scene/scene.hpp"
#include "scree/shader/library.hpp"

namespace scree {

/// INPUT, and the flags that change it.
struct SceneOptions {
  std::string input;
  std::optional<std::string> land;
  std::optional<std::string> look;
  std::optional<std::string> filters;
  std::optional<std::string> post;
  std::optional<std::string> view;
  std::optional<std::string> heightmap;
  HeightmapHints hints;
  std::optional<std::string> shader;  ///< among those of a Shadertoy profile
  std::optional<std::string> when;
  std::optional<std::string> where;
  std::vector<std::string> channels;
  std::vector<std::string> assignments;
  std::vector<std::string> keys;

  bool operator==(const SceneOptions&) const = default;
};

/// Opens the input, and applies the flags to it. Throws a UsageError for flags that conflict.
Scene buildScene(const SceneOptions& options, const Library& library, Warnings& warnings);

}  // namespace scree
