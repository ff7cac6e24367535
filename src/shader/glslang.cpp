#include "scree/shader/glslang.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv_hlsl.hpp>

#include "scree/base/text.hpp"
#include "scree/shader/compile_log.hpp"
#include "scree/shader/expansion.hpp"

namespace scree {
namespace {

constexpr int kDefaultVersion = 330;

/// A fragment shader in glslang's hands. The source must outlive it.
class Unit {
public:
  explicit Unit(const Source& source) : source_(source), start_(source.text().c_str()) {
    checkProgramExpansion(source);
    [[maybe_unused]] static const bool kStarted = glslang::InitializeProcess();
    shader.setStrings(&start_, 1);
  }

  /// `what` starts each message.
  void compile(int messages, std::string_view what) {
    const auto flags = static_cast<EShMessages>(messages);
    if (!shader.parse(GetDefaultResources(), kDefaultVersion, false, flags))
      fail(shader.getInfoLog(), what);
    program.addShader(&shader);
    if (!program.link(static_cast<EShMessages>(messages & ~EShMsgAST)))
      fail(program.getInfoLog(), what);
  }

  [[noreturn]] void fail(const std::string& log, std::string_view what) const {
    std::vector<Diagnostic> found = readCompileLog(source_, log);
    std::erase_if(found, [](const Diagnostic& each) {
      return each.message.find("compilation terminated") != std::string::npos;
    });
    if (found.empty()) found.push_back({"", 0, inAuthorsNames(source_, log)});
    for (Diagnostic& each : found) each.message.insert(0, what);
    throw ShaderError(std::move(found));
  }

  glslang::TShader shader{EShLangFragment};
  glslang::TProgram program;

private:
  const Source& source_;
  const char* start_;
};

/// WebGL's errors that GLSL ES lacks, in glslang's own form, from its dump of the syntax tree.
std::string webGlErrors(std::string_view tree) {
  std::string log;
  for (const std::string& line : split(tree, '\n')) {
    const bool whole = line.find("structure{") != std::string::npos ||
                       line.find("-element array") != std::string::npos;
    if (whole && line.find("Test condition and select") != std::string::npos) {
      log += fmt::format("ERROR: {}: ?: cannot choose between structs or arrays; use if\n",
                         line.substr(0, line.find(' ')));
    }
  }
  return log;
}

}  // namespace

std::string preprocessed(const Source& text) {
  Unit unit(text);
  glslang::TShader::ForbidIncluder noIncludes;
  std::string code;
  if (!unit.shader.preprocess(GetDefaultResources(), kDefaultVersion, ECoreProfile, false, false,
                              EShMsgRelaxedErrors, &code, noIncludes)) {
    unit.fail(unit.shader.getInfoLog(), "");
  }
  return code;
}

void checkGlsl(const Source& source, std::string_view what) {
  const bool forWebGl = source.text().starts_with("#version 300 es");
  Unit unit(source);
  unit.compile(forWebGl ? EShMsgAST : EShMsgDefault, what);
  if (const std::string log = webGlErrors(unit.shader.getInfoDebugLog()); !log.empty())
    unit.fail(log, what);
}

std::string syntaxTreeOf(const Source& source) {
  Unit unit(source);
  unit.compile(EShMsgAST, "");
  return unit.shader.getInfoDebugLog();
}

int unmatchedCalls(const Source& source) {
  Unit unit(source);
  unit.shader.parse(GetDefaultResources(), kDefaultVersion, false, EShMsgCascadingErrors);
  const auto isUnmatched = [](const std::string& line) {
    return line.find("no matching overloaded function") != std::string::npos;
  };
  return static_cast<int>(
      std::ranges::count_if(split(unit.shader.getInfoLog(), '\n'), isUnmatched));
}

std::string translateToHlsl(const Source& source) {
  Unit unit(source);
  unit.shader.setEnvInput(glslang::EShSourceGlsl, EShLangFragment, glslang::EShClientOpenGL, 100);
  unit.shader.setEnvClient(glslang::EShClientOpenGL, glslang::EShTargetOpenGL_450);
  unit.shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
  unit.shader.setAutoMapLocations(true);
  unit.compile(EShMsgSpvRules, "not valid for HLSL: ");
  std::vector<unsigned> spirv;
  glslang::GlslangToSpv(*unit.program.getIntermediate(EShLangFragment), spirv);
  spirv_cross::CompilerHLSL translator(std::move(spirv));
  spirv_cross::CompilerHLSL::Options options;
  options.shader_model = 50;
  translator.set_hlsl_options(options);
  return translator.compile();
}

void checkHlsl(const std::string& functions) {
  const Source source(functions + "float4 main() : SV_Target { return 0; }\n");
  Unit unit(source);
  unit.shader.setEnvInput(glslang::EShSourceHlsl, EShLangFragment, glslang::EShClientNone, 100);
  unit.shader.setEntryPoint("main");
  unit.compile(EShMsgReadHlsl, "not valid for HLSL: ");
}

}  // namespace scree
