#include "scree/shader/initialisers.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace scree {
namespace {

bool isPlainType(std::string_view word) {
  if (word == "float" || word == "int" || word == "uint" || word == "bool") return true;
  if (word.size() < 4 || word.back() < '2' || word.back() > '4') return false;
  word.remove_suffix(1);
  return word == "vec" || word == "ivec" || word == "uvec" || word == "bvec" || word == "mat";
}

bool startsStatement(std::span<const Token> tokens, size_t at) {
  const auto isPrecision = [](std::string_view word) {
    return word == "highp" || word == "mediump" || word == "lowp";
  };
  if (at > 0 && isPrecision(tokens[at - 1].text)) --at;
  if (at == 0) return true;
  const std::string_view before = tokens[at - 1].text;
  return before == ";" || before == "{" || before == "}" ||
         (before == "(" && at > 1 && tokens[at - 2].text == "for");
}

bool canDefer(const Shader& shader, const Declaration& global) {
  const bool isStruct = std::ranges::any_of(shader.declarations, [&](const Declaration& other) {
    return other.type == "struct" && other.name == global.type;
  });
  return (isPlainType(global.type) || isStruct) && !global.isArray &&
         global.initialiser.find('#') == std::string::npos;
}

}  // namespace

std::vector<Edit> zeroingEdits(std::string_view text) {
  const std::vector<Token> tokens = codeTokens(text);
  std::vector<Edit> edits;
  bool inStruct = false;
  for (size_t at = 0; at + 2 < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    inStruct = word == "struct" || (inStruct && word != "}");
    if (word == "mainImage" && tokens[at + 2].text == "out") {
      edits.push_back({tokens[at + 2].offset, tokens[at + 2].end(), "inout"});
    }
    if (inStruct || !isPlainType(word) || !startsStatement(tokens, at)) continue;
    for (size_t name = at + 1; name + 1 < tokens.size() && tokens[name].isWord();) {
      if (tokens[name + 1].text == "(") break;  // a function
      const size_t end = findOutside(tokens, name, {",", ";"});
      if (end == tokens.size()) break;
      if (end == name + 1) {
        edits.push_back({tokens[end].offset, tokens[end].offset, fmt::format(" = {}(0)", word)});
      }
      if (tokens[end].text == ";") break;
      name = end + 1;
    }
  }
  return edits;
}

Deferred deferInitialisers(const Shader& shader, const Renames& renames,
                           const std::string& prefix) {
  Deferred deferred;
  // Where a macro opens the entry point, its locals look like globals.
  const bool seesEntry = std::ranges::any_of(shader.declarations, [](const Declaration& each) {
    return each.name == "main" || each.name == "mainImage";
  });
  std::map<size_t, std::vector<Declaration>> statements;
  for (const Declaration& each : shader.declarations) {
    if (seesEntry && each.what == Declaration::What::Variable && each.storage.empty()) {
      statements[each.begin].push_back(each);
    }
  }
  for (const auto& [begin, globals] : statements) {
    std::string declared;
    std::string assigned;
    for (const Declaration& global : globals) {
      if (!canDefer(shader, global)) {
        assigned.clear();
        break;
      }
      declared += fmt::format("{} {}; ", global.type, global.name);
      const bool commented = global.initialiser.find("//") != std::string::npos;
      if (!global.initialiser.empty()) {
        assigned +=
            fmt::format(" {} = {}{};", global.name, global.initialiser, commented ? "\n" : "");
      }
    }
    if (assigned.empty()) continue;
    const Source code(fmt::format("{0}\n#define {1}HAS_{2}\nvoid {1}set{2}() {{{3} }}", declared,
                                  prefix, begin, assigned));
    deferred.edits.push_back(
        {begin, globals[0].end, code.edited(renaming(code.text(), renames)).text()});
    deferred.calls += fmt::format("\n#ifdef {0}HAS_{1}\n  {0}set{1}();\n#endif\n", prefix, begin);
  }
  return deferred;
}

}  // namespace scree
