#pragma once

#include <string>
#include <string_view>

#include "scree/shader/source.hpp"

/// GLSL ES 3.00 as Godot's shading language and as C++. Both are near enough to it that a few edits
/// of the text will do, and so the names, the layout and the comments stay.
namespace scree {

// simple_glsl.cpp
/// The same code in the part of GLSL that both languages start from. It has no macros, no local
/// that hides a global, no prototypes and only plain constructors. `source` has no `#if`.
Source simpleGlsl(const Source& source);
/// With other names for the words in this list, which has spaces between them.
Source withoutWords(const Source& source, std::string_view reserved);

// definition_order.cpp
/// Without prototypes, and with each definition moved below those that it uses.
Source inOrderOfUse(const Source& source);

// plain_constructors.cpp
/// Each vector is built from parts of its own scalar type, and each matrix from its columns.
Source withPlainConstructors(const Source& source);

// square_matrices.cpp
/// With no matrix such as mat2x4, which Godot lacks. Its constructors must be plain.
Source withSquareMatrices(const Source& source);

// passed_globals.cpp
/// The global variables become locals of `entry`, and parameters of the functions that need them.
Source withGlobalsPassed(const Source& source, std::string_view entry);

// godot.cpp
/// Simple GLSL within what Godot takes, but for the names that it reserves. It is still valid GLSL.
Source godotCode(const Source& simple, std::string_view entry);
Source withGodotNames(const Source& source);

// cpp.cpp
/// Simple GLSL as a namespace that holds the struct `Land`, whose members are its globals.
std::string cppNamespace(const Source& simple, const std::string& name);

}  // namespace scree
