#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scree/base/system.hpp"

namespace scree {

/// Where copied source is to run.
enum class SourceTarget {
  Webgl2,
  Shadertoy,
  Glsl330,
  Html,
  Module,
  HeightGlsl,
  HeightHlsl,
  Godot,
  HeightGodot,
  HeightCpp
};

const std::vector<std::string>& sourceTargetNames();
SourceTarget parseSourceTarget(std::string_view name);

/// The target that a file's name asks for, and the extension that suits a target.
SourceTarget targetOfFile(const Path& file);
std::string extensionFor(SourceTarget target);

inline bool isPage(SourceTarget target) {
  return target == SourceTarget::Html || target == SourceTarget::Module;
}
inline bool isHeightFunction(SourceTarget target) {
  return target == SourceTarget::HeightGlsl || target == SourceTarget::HeightHlsl ||
         target == SourceTarget::HeightGodot || target == SourceTarget::HeightCpp;
}

struct SourceRequest {
  SourceTarget target = SourceTarget::Webgl2;
  std::string prefix = "scree";  ///< of a height function's names

  bool operator==(const SourceRequest&) const = default;
};

/// Throws a UsageError unless names that start so are legal in every target.
void checkPrefix(const std::string& prefix);

}  // namespace scree
