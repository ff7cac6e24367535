#include "scree/render/flat_uniforms.hpp"

#include <cctype>
#include <optional>

#include <fmt/format.h>

#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

/// Mesa's linker refuses a program with more than 128 numbers of inputs, as it should. But with
/// more than 256 it overruns an array first, and crashes, so those must never reach it.
constexpr int kMostDeclaredComponents = 240;

/// Of a scalar, a vector or a matrix, of which the largest has 16.
int componentsIn(std::string_view type) {
  if (type.starts_with("mat")) return 16;
  return std::isdigit(type.back()) != 0 ? type.back() - '0' : 1;
}

std::optional<ProgramText> withFlatUniforms(ProgramText text) {
  const std::vector<Token> tokens = codeTokens(text.shader);
  std::vector<Edit> edits;
  Renames renames;
  int components = 0;
  for (size_t at = 0; at + 3 < tokens.size(); ++at) {
    if (tokens[at].text != "uniform" || tokens[at + 3].text != ";") continue;
    const std::string_view type = tokens[at + 1].text;
    const std::string_view name = tokens[at + 2].text;
    if (!isPlainType(type) || type.starts_with('b')) continue;  // an input cannot be a bool
    edits.push_back({tokens[at].offset, tokens[at].end(), "flat in"});
    if (!renames.emplace(name, fmt::format("v_{}", name)).second) continue;
    text.varyings += fmt::format("uniform {0} {1}; flat out {0} v_{1};\n", type, name);
    text.copies += fmt::format("v_{0} = {0};\n", name);
    components += componentsIn(type);
  }
  if (components > kMostDeclaredComponents) return std::nullopt;
  text.shader = renamed(Source(text.shader), renames, std::move(edits)).text();
  return text;
}

}  // namespace

std::shared_ptr<Program> linkWithFlatUniforms(const ProgramText& text) {
  const std::optional<ProgramText> flat = withFlatUniforms(text);
  try {
    return flat ? std::make_shared<Program>(*flat) : nullptr;
  } catch (const CompileFailure&) {
    return nullptr;
  }
}

}  // namespace scree
