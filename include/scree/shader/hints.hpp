#pragma once

#include "scree/shader/shader.hpp"

/// What a layer declares about itself in comments.
namespace scree {

/// Reads `// @reach 0.02` or `// @reach 5 * u_radius`.
void readReach(Shader& shader);

/// Reads each `// @fit u_position center` and `// @fit u_radius 0.5 * scale`.
void readFits(Shader& shader);

/// Reads `// @panel water`, for the whole layer, and each such line as
/// `// @panel u_level "Water level" water telling length orbit vista`.
void readPanelHints(Shader& shader);

}  // namespace scree
