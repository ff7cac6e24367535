#pragma once

#include "scree/shader/glsl.hpp"
#include "scree/shader/shader.hpp"

namespace scree {

/// Where WebGL and desktop GLSL give a shader's variables different first values.

/// Edits that zero the variables that have no initialiser, and mainImage's colour. WebGL does so,
/// and short shaders rely on it.
std::vector<Edit> zeroingEdits(std::string_view text);

struct Deferred {
  std::vector<Edit> edits;
  std::string calls;  ///< statements that set the globals, in their order
};

/// Moves the globals' initialisers into functions, for source that learns its inputs only at its
/// entry point. Each function stands in its global's place, under the same macros.
Deferred deferInitialisers(const Shader& shader, const Renames& renames, const std::string& prefix);

}  // namespace scree
