#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "scree/shader/glsl.hpp"

namespace scree {

/// A value that another tool gives its shaders.
struct HostInput {
  std::string_view name;
  /// Its type if the host declares it; empty if the shader must.
  std::string_view type;
  /// A scalar or a vec4, in terms of what foreign/picture.glsl declares; `@` is the engine's
  /// prefix.
  std::string_view value;
};

std::span<const HostInput> hostInputs();
const HostInput* hostInput(std::string_view name);

/// For glslViewer's `u_tex0Resolution`, `u_tex0`.
std::optional<std::string> measuredSampler(std::string_view uniform,
                                           const std::vector<Declaration>& declarations);

/// Why a shader that reads this uniform, which Scree has nothing for, cannot run.
std::string missingInput(std::string_view uniform, bool isTexture);
std::string missingVarying(std::string_view name);

}  // namespace scree
