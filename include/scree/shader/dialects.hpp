#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scree {

/// A value that another tool gives its shaders.
struct HostInput {
  std::string_view name;
  /// Its type if the host declares it; empty if the shader must.
  std::string_view type;
  /// A scalar or a vec4, in terms of what stages/picture.glsl declares; `@` is the engine's prefix.
  /// Empty for an input that Scree cannot supply.
  std::string_view value;
};

std::span<const HostInput> hostInputs();
const HostInput* hostInput(std::string_view name);

/// Why a shader that reads this uniform, which Scree has nothing for, cannot run.
std::string missingInput(std::string_view uniform, bool isTexture);

}  // namespace scree
