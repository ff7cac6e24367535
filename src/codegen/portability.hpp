#pragma once

#include <string>

#include "scree/shader/source.hpp"

/// Rewrites of users' code, so that it compiles under the strictest drivers and browsers too.
namespace scree {

/// A whole program as a driver may have it: with no letter outside ASCII in its comments, which
/// GLSL allows only from 4.20. Throws if its macros expand past the limit.
Source forDriver(const Source& program);

/// Code for GLSL 3.30, after a definition of each of packHalf2x16 and its kin that it calls.
/// Their new names start with `prefix`.
Source withPackingFunctions(const Source& code, const std::string& prefix);

/// With other names for those that WebGL reserves, and that glslang lets pass.
Source withWebNames(const Source& code);

}  // namespace scree
