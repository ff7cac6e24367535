#include <algorithm>

#include "project_forms.hpp"
#include "scree/base/embedded.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

constexpr std::string_view kVertexPrefix = "isf_vertex_";

/// The first loop finds where the corners lie, and the second mixes their varyings.
constexpr std::string_view kQuadMain = R"(
void main() {{
  vec2 isf_here = isf_FragNormCoord, isf_coordinate = vec2(0.0);
  vec3 isf_corners[4];
  for (int isf_index = 0; isf_index < 4; isf_index++) {{
    isf_startCorner(isf_index);
    isf_vertex_main();
    isf_corners[isf_index] = isf_position.xyw;
  }}
  vec4 isf_weights = isf_weightsInQuad(isf_corners, isf_here);
  for (int isf_index = 0; isf_index < 4; isf_index++) {{
    float isf_weight = isf_weights[isf_index];
    isf_startCorner(isf_index);
    isf_vertex_main();
    isf_coordinate += isf_weight * isf_FragNormCoord;
{}  }}
  isf_FragNormCoord = vv_FragNormCoord = isf_coordinate;
  if (isf_weights != vec4(0.0)) isf_fragment_main();
}}
)";

/// The edit that leaves a plain global variable of a varying.
Edit withoutQualifiers(const std::vector<Token>& tokens, const Declaration& varying) {
  const auto start = std::ranges::lower_bound(tokens, varying.begin, {}, &Token::offset);
  return {varying.begin, std::ranges::find(start, tokens.end(), varying.type, &Token::text)->offset,
          ""};
}

/// The statement that adds one corner's share to a varying. Whole numbers are not interpolated.
std::string interpolation(const Declaration& varying) {
  const bool smooth =
      varying.type == "float" || varying.type.starts_with("vec") || varying.type.starts_with("mat");
  const std::string statement =
      fmt::format("{0}{1} {2} {3}{0}{1};", varying.name, varying.isArray ? "[isf_at]" : "",
                  smooth ? "+= isf_weight *" : "=", kVertexPrefix);
  if (!varying.isArray) return fmt::format("    {}\n", statement);
  return fmt::format("    for (int isf_at = 0; isf_at < {}.length(); isf_at++) {}\n", varying.name,
                     statement);
}

}  // namespace

Source withVertexShader(const Source& fragment, const Source& vertex) {
  const std::vector<Declaration> inFragment = declarationsIn(fragment.text());
  const std::vector<Token> vertexTokens = tokenize(vertex.text());
  Renames renames = {{"gl_Position", "isf_position"}};
  std::vector<Edit> vertexEdits;
  Names outputs;
  for (const Declaration& each : declarationsIn(vertex.text())) {
    if (each.storage == "uniform") {
      if (declares(inFragment, each.name)) vertexEdits.push_back({each.begin, each.end, ""});
      continue;
    }
    renames[each.name] = std::string(kVertexPrefix) + each.name;
    if (each.storage != "varying" && each.storage != "out") continue;
    outputs.insert(each.name);
    vertexEdits.push_back(withoutQualifiers(vertexTokens, each));
  }
  if (!renames.contains("main"))
    throw ShaderError({vertex.diagnose(1, "the vertex shader defines no main")});

  const std::vector<Token> fragmentTokens = tokenize(fragment.text());
  std::vector<Edit> fragmentEdits;
  std::string interpolations;
  for (const Declaration& each : inFragment) {
    if ((each.storage != "varying" && each.storage != "in") || !outputs.contains(each.name))
      continue;
    fragmentEdits.push_back(withoutQualifiers(fragmentTokens, each));
    interpolations += interpolation(each);
  }
  Source whole(embedded("shaders/engine/foreign/quad.glsl"));
  whole += renamed(fragment, {{"main", "isf_fragment_main"}}, std::move(fragmentEdits));
  whole += renamed(vertex, renames, std::move(vertexEdits));
  return whole += fmt::format(kQuadMain, interpolations);
}

}  // namespace scree
