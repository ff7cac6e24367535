#pragma once

#include <string>
#include <string_view>

#include "scree/shader/source.hpp"

/// What Khronos's glslang and SPIRV-Cross do for Scree.
namespace scree {

/// The code with its macros expanded and its untaken branches gone, each token on its own line's
/// number. `text` starts with its `#version`. Throws a ShaderError for a broken directive.
std::string preprocessed(const Source& text);

/// Throws a ShaderError, whose messages start with `what`, unless this is a valid fragment shader
/// of the version that it states. GLSL ES must also keep WebGL's rules.
void checkGlsl(const Source& source, std::string_view what);

/// glslang's dump of the syntax tree of a valid fragment shader, in which each value has its type.
std::string syntaxTreeOf(const Source& source);

/// A fragment shader of version 330 in HLSL, for shader model 5.
std::string translateToHlsl(const Source& source);

/// Throws unless these functions are valid HLSL.
void checkHlsl(const std::string& functions);

/// How many calls in a whole shader match no function, whatever else is wrong with it.
int unmatchedCalls(const Source& source);

}  // namespace scree
