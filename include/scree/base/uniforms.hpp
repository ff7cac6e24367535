#pragma once

#include <map>
#include <string>

#include <glm/vec4.hpp>

namespace scree {

/// Any control's or uniform's value. Components beyond its size are 0.
using Value = glm::dvec4;
using Uniforms = std::map<std::string, Value, std::less<>>;

}  // namespace scree
