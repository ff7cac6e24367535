#pragma once

#include "scree/gl/program.hpp"

namespace scree {

/// The same program, with its fragment shader's uniforms handed on by the vertex shader, as flat
/// inputs. llvmpipe checks the bounds of a uniform each time that a pixel reads it, and an input is
/// nearly free. It does not link if more are read than there are inputs.
ProgramText withFlatUniforms(ProgramText text);

}  // namespace scree
