#pragma once

#include "scree/shader/foreign/project.hpp"

/// Names that are free in WebGL, and that desktop GLSL takes for its own.
namespace scree {

/// Those of its keywords that a pass uses as names, each with another that starts with `prefix`.
Renames clashingKeywords(const ShaderPass& pass, const std::string& prefix);

/// The pass's code with those renamed. On the desktop a shader's function also hides the built-in
/// one that it was meant to overload, so it gets another name, with overloads that pass calls on.
Source withDesktopNames(const ShaderPass& pass, const std::string& prefix);

}  // namespace scree
