#pragma once

#include <string>
#include <vector>

#include "scree/codegen/placed_layer.hpp"

/// Joins layers and shaders/lib into the functions that a stage or copied source calls.
namespace scree {

/// A file under shaders/, such as "lib/noise", with any that it includes.
Source shaderFile(const std::string& name);
/// Several, with no file twice.
Source shaderFiles(const std::vector<std::string>& names);

/// The macros under which a look is compiled for the scene's view.
std::vector<std::string> viewMacros(const Scene& scene);

/// Defines WATERED, so that dry land pays nothing for rivers and lakes.
std::string wateredConstant(const Scene& scene);

/// The look with its library, and the functions through which the stages call it.
Source lookSource(const PlacedLayer& look, bool declareControls);

/// One pass of effects, with their library and its `main`. All but the first read their own pixel
/// alone.
Source effectSource(const std::vector<PlacedLayer>& effects, bool declareControls);

/// How far from its pixel an effect reads, in image heights.
double reachOf(const Layer& effect);

/// The reach, in pixels, that a blur pyramid of n levels serves is this times 2^n.
constexpr double kPyramidReach = 4.8;

}  // namespace scree
