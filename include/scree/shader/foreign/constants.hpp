#pragma once

#include "scree/shader/shader.hpp"

/// Plain numbers at the top of another tool's shader, which can become sliders.
namespace scree {

/// Those of `#define NAME 1.5` and `const float NAME = 1.5;`, outside any function or `#if`. A
/// whole number that sizes an array or chooses a branch must stay constant, and is left out.
std::vector<Constant> constantsOf(const Project& project);

/// With a uniform in the place of each constant that is one of the shader's sliders.
Source withConstantsAsUniforms(const Source& source, const Shader& shader);

/// With `const` taken from every variable that follows from one of these.
Source withVariableConstants(const Source& code, const std::vector<std::string>& uniforms);

/// The shader with these of its constants as controls, and no others.
Shared<Shader> withSliders(const Shared<Shader>& shader, std::vector<std::string> sliders);

}  // namespace scree
