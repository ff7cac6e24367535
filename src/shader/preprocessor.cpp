#include "scree/shader/preprocessor.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include "scree/shader/glsl.hpp"

namespace scree {

std::string preprocessed(std::string_view text) {
  // Starting glslang takes 30 ms, which most layers need not pay.
  if (directivesIn(text).empty()) return std::string(text);
  [[maybe_unused]] static const bool kStarted = glslang::InitializeProcess();
  const std::string whole = "#version 330 core\n" + Source(text).edited(versionCuts(text)).text();
  const char* start = whole.c_str();
  glslang::TShader shader(EShLangFragment);
  shader.setStrings(&start, 1);
  glslang::TShader::ForbidIncluder noIncludes;
  std::string code;
  constexpr int kVersion = 330;
  const bool succeeded = shader.preprocess(GetDefaultResources(), kVersion, ECoreProfile, false,
                                           false, EShMsgRelaxedErrors, &code, noIncludes);
  return succeeded ? code : std::string(text);
}

}  // namespace scree
