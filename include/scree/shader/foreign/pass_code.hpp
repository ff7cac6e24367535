#pragma once

#include "scree/shader/foreign/project.hpp"

/// From what an author wrote to what the compiler sees. Nothing reads or rewrites another tool's
/// shader before this, so no macro and no branch that is not taken can mislead it.
namespace scree {

/// The common code and the pass's own, with no lines that only one editor understands.
Source plainGlsl(const Project& project, const ShaderPass& pass);

/// Whether it is written for GLSL ES 1.00 or desktop 1.20.
bool isLegacy(const Source& source);

/// The version of desktop GLSL that has all of its own language, and 330 at the least.
int desktopVersion(const Source& source);

/// With no directives and no macros, as its own host's preprocessor would leave it. Lines keep
/// their places and their comments. `macro` is one more that the host defines, with its value.
Source resolved(const Source& source, const std::string& macro = "");

}  // namespace scree
