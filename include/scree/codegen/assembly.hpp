#pragma once

#include <set>
#include <string>
#include <string_view>

#include "scree/shader/source.hpp"

namespace scree {

/// The text of one shader, as it is joined from layers, generated code and the files under
/// shaders/. However often a file is asked for or included, it comes in once.
class Assembly {
public:
  /// A program of Scree's own, whose controls are uniforms.
  static Assembly withUniforms(std::string_view head);
  /// Copied source, whose head declares the shared controls and the palette.
  static Assembly withConstants(std::string_view head);

  /// Adds a file such as "api/noise.glsl", after whatever it includes.
  Assembly& include(std::string_view file);
  Assembly& operator+=(const Source& more);
  Assembly& operator+=(std::string_view more);

  const Source& source() const { return source_; }
  /// Whether a layer's controls are declared in its own text.
  bool hasUniforms() const { return hasUniforms_; }

private:
  Source source_;
  std::set<std::string> included_;
  bool hasUniforms_ = false;
};

}  // namespace scree
