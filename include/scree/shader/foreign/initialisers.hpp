#pragma once

#include "scree/shader/glsl.hpp"

/// Where WebGL and desktop GLSL give a shader's variables different first values. Both take code
/// that the preprocessor has been through.
namespace scree {

struct Initialisers {
  std::vector<Edit> edits;
  std::string calls;  ///< statements to run before the entry point
};

/// Zeroes every variable that has no initialiser, and every `out` parameter. WebGL does so, and
/// short shaders rely on it.
Initialisers zeroVariables(std::string_view text, const Renames& renames,
                           const std::string& prefix);

/// Moves the globals' initialisers into functions, for source that learns its inputs only at its
/// entry point. Each function stands in its global's place.
Initialisers deferInitialisers(const std::vector<Declaration>& declarations, const Renames& renames,
                               const std::string& prefix);

}  // namespace scree
