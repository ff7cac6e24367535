#include "scree/render/flat_uniforms.hpp"

#include <fmt/format.h>

#include "scree/shader/glsl.hpp"

namespace scree {

ProgramText withFlatUniforms(ProgramText text) {
  const std::vector<Token> tokens = codeTokens(text.shader);
  std::vector<Edit> edits;
  Renames renames;
  std::string outputs;
  std::string copies;
  for (size_t at = 0; at + 3 < tokens.size(); ++at) {
    if (tokens[at].text != "uniform" || tokens[at + 3].text != ";") continue;
    const std::string_view type = tokens[at + 1].text;
    const std::string_view name = tokens[at + 2].text;
    if (!isPlainType(type) || type.starts_with('b')) continue;  // an input cannot be a bool
    edits.push_back({tokens[at].offset, tokens[at].end(), "flat in"});
    if (!renames.emplace(name, fmt::format("v_{}", name)).second) continue;
    outputs += fmt::format("uniform {0} {1}; flat out {0} v_{1};\n", type, name);
    copies += fmt::format("v_{0} = {0};\n", name);
  }
  text.shader = renamed(Source(text.shader), renames, std::move(edits)).text();
  text.vertexMain = fmt::format(
      "#version 330 core\n{}void placeVertex();\nvoid main() {{\nplaceVertex();\n{}}}\n", outputs,
      copies);
  return text;
}

}  // namespace scree
