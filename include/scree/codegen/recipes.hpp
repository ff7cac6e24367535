#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scree/codegen/placed_layer.hpp"
#include "scree/request/terrain_request.hpp"

/// Whole programs: the layers, what they may call, and a file of shaders/engine with the `main`.
namespace scree {

/// A program that is only put together if none is cached under its key.
struct Recipe {
  std::string key;
  std::function<Source()> source;
  bool compute = false;
  std::string blame = {};  ///< the user's files in it, for errors that have no line
  /// Its vertex shader, which holds no layer. Unset for a pass that covers its target.
  std::function<Source()> vertexSource = {};
  bool foreign = false;  ///< another tool's shader, whose inputs are its own affair
};

/// The engine's part of a program, as files under shaders/engine.
struct Stage {
  std::vector<std::string> fragment;
  std::vector<std::string> vertex = {};
  std::vector<std::string> macros = {};  ///< that both shaders are compiled with
};

/// A stage that holds no layer, but may read the shared controls and the palette.
Recipe plainRecipe(const Stage& stage);
Recipe plainRecipe(const std::string& fragment);
/// A stage that calls the look, as the scene's view shows it.
Recipe viewRecipe(const Scene& scene, const Stage& stage);
/// Asks the look for its sea, which is the same in every view.
Recipe seaRecipe(const Scene& scene);
/// One map of a terrain export.
Recipe mapRecipe(const Scene& scene, Map map);
/// Adds the look's crags, as the vista has them, to the ground of a terrain export.
Recipe detailRecipe(Scene scene);

Recipe bakeRecipe(const Scene& scene, bool compute);
Recipe reliefRecipe(const Scene& scene);
/// `table` is "node", "link" or "nearest".
Recipe riverTableRecipe(const Scene& scene, std::string_view table);
Recipe effectRecipe(const std::vector<PlacedLayer>& effects);

}  // namespace scree
