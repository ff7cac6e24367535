#pragma once

#include <tuple>

#include "scree/shader/shader.hpp"

namespace scree {

/// One text that a shader is made of: a file, or a pass within Shadertoy's JSON.
struct ShaderPart {
  Path file;
  std::string choice = {};  ///< for a pass: which shader of that file, and which pass of it
  std::string pass = {};

  /// As a diagnostic's file ends.
  std::string place() const;

  /// Its text, from that of the whole file; and the whole, with another in its place.
  std::string textIn(const std::string& whole) const;
  std::string putInto(const std::string& whole, const std::string& text) const;

  bool operator==(const ShaderPart&) const = default;
  bool operator<(const ShaderPart& other) const {
    return std::tie(file.native(), choice, pass) <
           std::tie(other.file.native(), other.choice, other.pass);
  }
};

/// Texts that stand in for what the files hold.
using UnsavedTexts = std::map<ShaderPart, std::string>;

/// The main one first. None for a shader that has no files.
std::vector<ShaderPart> partsOf(const Shader& shader);

/// Writes a shader that has no files, with all that it names, to a new folder within `parent`.
/// Returns the file to open.
Path writeShaderFiles(const Shader& shader, const Path& parent);

}  // namespace scree
