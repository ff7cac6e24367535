#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "scree/scene/scene.hpp"

/// Puts layers, shaders/lib and a stage's `main` together into whole shaders.
namespace scree {

/// A shader that is only put together if no program is cached under its key.
struct Recipe {
  std::string key;
  std::function<Source()> source;
  bool compute = false;
  std::string blame = {};  ///< the user's files in it, for errors that have no line
};

/// A layer among others. Everything that it declares takes a prefix, so that files cannot clash
/// and one file can appear twice.
struct PlacedLayer {
  Layer layer;
  std::string prefix;

  std::string uniformName(const Param& param) const { return "u_" + prefix + param.name; }

  /// Its text, renamed. With `declareControls` false, the caller declares them.
  Source source(bool declareControls) const;
};

/// The land, then the filters that are on.
std::vector<PlacedLayer> placeGround(const Scene& scene);
PlacedLayer placeAlone(const Layer& layer);

/// A file under shaders/, such as "lib/noise".
Source shaderFile(const std::string& name);

/// `Ground ground(Site at)`, and all that it calls but lib/noise.glsl and lib/ground.glsl.
Source groundSource(const std::vector<PlacedLayer>& layers, bool painted, bool declareControls);

/// The look, and the functions through which the stages call it.
Source lookSource(const PlacedLayer& look, bool declareControls);

/// An effect with its library and its `main`.
Source effectSource(const PlacedLayer& effect, bool declareControls);

Recipe bakeRecipe(const Scene& scene, bool compute);
/// `stage` is "map", "orbit" or "maps". An `unlit` look gives its albedo.
Recipe lookRecipe(const Scene& scene, const std::string& stage, bool unlit = false);
Recipe effectRecipe(const Layer& effect);
/// A stage that holds no layer.
Recipe stageRecipe(const std::string& stage);

/// The shared controls and the palette, and the controls of the given layers.
Uniforms uniformsOf(const Scene& scene, const std::vector<PlacedLayer>& layers);

/// How far from its pixel an effect reads, in image heights.
double reachOf(const Layer& effect);

/// Whether an effect reads the blur pyramid.
bool blursImage(const Layer& effect);

}  // namespace scree
