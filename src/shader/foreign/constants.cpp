#include "scree/shader/foreign/constants.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/foreign/pass_code.hpp"

namespace scree {
namespace {

struct PlacedConstant : Constant {
  size_t begin = 0;
  size_t end = 0;
};

/// "1.5", "(-2.)" or "3.0f" as a constant of that name.
std::optional<Constant> plainNumber(std::string_view name, std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  if (text.ends_with('f')) text.pop_back();
  const bool whole = text.find_first_of(".eE") == std::string::npos;
  const std::optional<double> value = parseNumber(text);
  const bool octal = whole && text.size() > 1 && text[0] == '0';
  if (!value || octal || std::abs(*value) > limits::kNumber / 4) return std::nullopt;
  return Constant{std::string(name), whole ? "int" : "float", *value};
}

/// Adds the names that only a constant can have to `fixed`.
std::vector<PlacedConstant> constantsIn(const std::string& text, Names& fixed) {
  const std::vector<Token> tokens = tokenize(text);
  std::vector<PlacedConstant> found;
  int braces = 0;
  int brackets = 0;
  int branches = 0;
  std::string_view directive;
  for (size_t at = 0; at + 2 < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const std::string_view word = token.text;
    if (word == "#") directive = tokens[at + 1].text;
    if (!token.inDirective) directive = "";
    if (word == "#") branches += directive.starts_with("if") ? 1 : directive == "endif" ? -1 : 0;
    if (!token.inDirective) braces += word == "{" ? 1 : word == "}" ? -1 : 0;
    brackets += word == "[" ? 1 : word == "]" ? -1 : 0;
    const bool chooses = directive.starts_with("if") || directive == "elif" || directive == "undef";
    if (brackets > 0 || chooses || (at > 0 && tokens[at - 1].text == "case")) fixed.emplace(word);

    const bool defines = word == "#" && directive == "define";
    const bool declares = word == "const" && !token.inDirective && at + 3 < tokens.size() &&
                          tokens[at + 3].text == "=";
    if (braces != 0 || !(defines || declares)) continue;
    const Token& name = tokens[at + 2];
    size_t last = defines ? at + 2 : findOutside(tokens, at, {";"});
    while (defines && last + 1 < tokens.size() && tokens[last + 1].line == token.line) ++last;
    if (last == tokens.size()) break;
    const size_t start = defines ? name.end() : tokens[at + 3].end();
    const size_t end = defines ? tokens[last].end() : tokens[last].offset;
    std::optional<Constant> constant = plainNumber(name.text, text.substr(start, end - start));
    if (constant && declares) constant->type = tokens[at + 1].text;
    const bool plain = constant && (constant->type == "float" || constant->type == "int");
    if (plain && branches == 0) found.push_back({*constant, token.offset, tokens[last].end()});
    if (!plain || branches != 0) fixed.emplace(name.text);
  }
  return found;
}

}  // namespace

std::vector<Constant> constantsOf(const Project& project) {
  std::vector<Constant> all;
  Names fixed;
  for (const ShaderPass& pass : project.passes) {
    for (const Constant& constant : constantsIn(plainGlsl(project, pass).text(), fixed)) {
      const auto known = std::ranges::find(all, constant.name, &Constant::name);
      if (known != all.end() && *known != constant) fixed.insert(constant.name);
      if (known == all.end() && std::ssize(all) < limits::kControls) all.push_back(constant);
    }
  }
  std::erase_if(all, [&](const Constant& each) { return fixed.contains(each.name); });
  return all;
}

Source withConstantsAsUniforms(const Source& source, const Shader& shader) {
  if (shader.sliders.empty()) return source;
  Names fixed;
  Names done;
  std::vector<Edit> edits;
  for (const PlacedConstant& each : constantsIn(source.text(), fixed)) {
    if (std::ranges::count(shader.sliders, each.name) == 0) continue;
    const std::string value = each.type == "int" ? fmt::format("{}", std::llround(each.value))
                                                 : fmt::format("{}", each.value);
    const std::string uniform = fmt::format("uniform {} {} = {};", each.type, each.name, value);
    edits.push_back({each.begin, each.end, done.insert(each.name).second ? uniform : ""});
  }
  return source.edited(std::move(edits));
}

Source withVariableConstants(const Source& code, const std::vector<std::string>& uniforms) {
  const std::vector<Token> tokens = tokenize(code.text());
  Names variable(uniforms.begin(), uniforms.end());
  std::vector<Edit> cuts;
  for (size_t at = 0; at < tokens.size() && !uniforms.empty(); ++at) {
    if (tokens[at].text != "const") continue;
    const auto statement = std::span(tokens).subspan(at, findOutside(tokens, at, {";", ")"}) - at);
    if (std::ranges::none_of(statement,
                             [&](const Token& each) { return variable.contains(each.text); }))
      continue;
    cuts.push_back({tokens[at].offset, tokens[at + 1].offset, ""});
    for (size_t name = 2; name < statement.size(); ++name) {
      const bool named = statement[name].text == "=" ||
                         (statement[name].text == "[" && statement[name - 2].isWord() && name > 2);
      if (named && statement[name - 1].isWord()) variable.emplace(statement[name - 1].text);
    }
  }
  return code.edited(std::move(cuts));
}

Shared<Shader> withSliders(const Shared<Shader>& shader, std::vector<std::string> sliders) {
  if (sliders == shader->sliders) return shader;
  ShaderText text = *shader;
  text.sliders = std::move(sliders);
  return makeShader(std::move(text));
}

}  // namespace scree
