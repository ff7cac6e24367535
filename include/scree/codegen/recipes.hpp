#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scree/codegen/assemble.hpp"
#include "scree/scene/terrain_request.hpp"

/// Whole programs: the layers, their library, and a file of shaders/stages with the `main`.
namespace scree {

/// A program that is only put together if none is cached under its key.
struct Recipe {
  std::string key;
  std::function<Source()> source;
  bool compute = false;
  std::string blame = {};       ///< the user's files in it, for errors that have no line
  std::string vertexFile = {};  ///< under shaders/; it holds no layer
  bool foreign = false;         ///< another tool's shader, whose inputs are its own affair

  /// Empty for a pass that covers its target.
  std::string vertexText() const;
  Recipe withVertices(const std::string& stage) &&;
};

Recipe bakeRecipe(const Scene& scene, bool compute);
Recipe reliefRecipe(const Scene& scene);
/// `table` is "node", "link" or "nearest".
Recipe riverTableRecipe(const Scene& scene, std::string_view table);
/// A stage that calls the look, under these macros.
Recipe lookRecipe(const Scene& scene, const std::string& stage,
                  const std::vector<std::string>& macros = {});
/// One map of a terrain export.
Recipe mapRecipe(const Scene& scene, Map map);
Recipe effectRecipe(const std::vector<PlacedLayer>& effects);
/// A stage that holds no layer, but may read the shared controls and the palette.
Recipe stageRecipe(const std::string& stage);

}  // namespace scree
