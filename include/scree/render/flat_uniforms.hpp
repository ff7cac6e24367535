#pragma once

#include <memory>

#include "scree/gl/program.hpp"

namespace scree {

/// For a pass that covers its target: the same program, with its fragment shader's uniforms handed
/// on by the vertex shader, as flat inputs. llvmpipe checks the bounds of a uniform each time that
/// a pixel reads it, and an input is nearly free. Null if it reads more uniforms than there are
/// inputs, or if it has a fault, which is best reported from the text as it was written.
std::shared_ptr<Program> linkWithFlatUniforms(const ProgramText& text);

}  // namespace scree
