#pragma once

#include "scree/codegen/recipes.hpp"

/// Makes another tool's shader run here, whatever its dialect.
namespace scree {

/// Starts every name that the engine adds. It is one that the file does not use, so a shader that
/// Scree exported can be opened and exported again.
std::string enginePrefix(const Shader& shader);

/// A pass, with `vec4 PREFIXpicture()` in the place of its entry point. The caller declares
/// what foreign/picture.glsl does. `portable` source has constants for controls and is valid ES.
Source foreignSource(const Layer& picture, const ShaderPass& pass, bool portable);

/// What a channel's uniform is called in that program, where its own name might be a keyword.
std::string samplerName(const Shader& shader, const Channel& channel);

/// The uniform that is 0 while a channel is empty, and else 1.
std::string filledName(const Shader& shader, const Channel& channel);

/// It has the version of GLSL that the pass states, or the driver's newest if that is older.
Recipe passRecipe(const Layer& picture, size_t index, int newestGlsl);

}  // namespace scree
