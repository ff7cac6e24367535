#pragma once

#include "scree/shader/source.hpp"

/// Thirty short macros can expand to gigabytes, and neither glslang nor a driver can be stopped
/// once it has begun. So each text is first expanded here, on a budget, and the result thrown away.
namespace scree {

/// Of macros within macros, and of brackets in an `#if`. Compilers recurse on both.
constexpr int kMacroDepth = 1024;

/// Throws a ShaderError, at the line to blame, if one shader's macros take it past the size limit.
/// Any other fault in its directives is left for the compiler to report.
void checkShaderExpansion(const Source& shader);

/// The same for a whole program, to which the macros of all its layers may add that much.
void checkProgramExpansion(const Source& program);

}  // namespace scree
