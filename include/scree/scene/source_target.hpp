#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scree {

/// Where copied source is to run.
enum class SourceTarget { Webgl2, Shadertoy, Glsl330, Html };

const std::vector<std::string>& sourceTargetNames();
SourceTarget parseSourceTarget(std::string_view name);

}  // namespace scree
