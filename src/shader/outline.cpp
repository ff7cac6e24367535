#include "scree/shader/outline.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "scree/shader/expansion.hpp"
#include "scree/shader/glsl.hpp"
#include "scree/shader/glslang.hpp"

namespace scree {
namespace {

/// "Site,inout Ground" from the tokens after a function's opening bracket.
std::string parameterTypes(std::span<const Token> tokens) {
  constexpr size_t kLongest = 32;
  std::string types;
  for (size_t at = 0; at + 1 < std::min(tokens.size(), kLongest) && tokens[at].text != ")"; ++at) {
    const std::string_view word = tokens[at].text;
    const bool isName = tokens[at].isWord() && !tokens[at + 1].isWord();
    if (isName || word == "in" || word == "const" || word == "highp" || word == "mediump" ||
        word == "lowp")
      continue;
    types += word;
    if (word.ends_with("out")) types += ' ';
  }
  return types;
}

/// The tokens of each function, or of each global's statement, by its name.
using Bodies = std::multimap<std::string, std::vector<Token>, std::less<>>;

Bodies bodiesIn(std::string_view text) {
  const std::vector<Token> tokens = codeTokens(text);
  Bodies bodies;
  for (const Declaration& each : declarationsIn(text)) {
    const auto first = std::ranges::lower_bound(tokens, each.begin, {}, &Token::offset);
    auto last = std::ranges::lower_bound(tokens, each.end, {}, &Token::offset);
    if (each.what == Declaration::What::Function) {
      last = tokens.begin() +
             static_cast<ptrdiff_t>(findOutside(tokens, last - tokens.begin(), {"}"}));
    }
    if (!each.initialiser.empty() || each.what == Declaration::What::Function) {
      bodies.emplace(each.name, std::vector(first, last));
    }
  }
  return bodies;
}

/// Adds to `names` all that their bodies name in turn, and to `fields` the Ground's fields there.
void follow(const Bodies& bodies, Names& names, Names& fields) {
  Names grounds;
  for (const auto& [name, tokens] : bodies) {
    for (size_t at = 1; at < tokens.size(); ++at) {
      if (tokens[at - 1].text == "Ground") grounds.emplace(tokens[at].text);
    }
  }
  std::vector<std::string> waiting(names.begin(), names.end());
  while (!waiting.empty()) {
    const auto [first, last] = bodies.equal_range(waiting.back());
    waiting.pop_back();
    for (auto body = first; body != last; ++body) {
      const std::vector<Token>& tokens = body->second;
      for (size_t at = 1; at < tokens.size(); ++at) {
        const std::string_view word = tokens[at].text;
        const std::string_view before = tokens[at - 1].text;

        if (before == "." && at > 1 && grounds.contains(tokens[at - 2].text)) fields.emplace(word);
        if (before != "." && tokens[at].isWord() && names.emplace(word).second)
          waiting.emplace_back(word);
      }
    }
  }
}

/// Whether the constructor whose name is at `at` is given water. Older calls stop short of it.
bool constructsWater(std::span<const Token> tokens, size_t at) {
  constexpr int kFieldsBeforeWater = 9;
  size_t comma = at + 1;
  for (int field = 0; field < kFieldsBeforeWater; ++field) {
    comma = findOutside(tokens, comma + 1, {",", ")"});
    if (comma == tokens.size() || tokens[comma].text == ")") return false;
  }
  const size_t end = findOutside(tokens, comma + 1, {",", ")"});
  return end != comma + 2 || tokens[comma + 1].text != "DRY";
}

/// GLSL has no pointers, so code that has been preprocessed can get at a struct's field in two ways
/// alone: by its name after a dot, or through the struct's constructor.
WaterUse waterUseOf(std::string_view code, const Bodies& bodies, const Names& used) {
  bool ownsGround = false;
  bool ownsWater = false;
  const std::vector<Token> all = codeTokens(code);
  for (size_t at = 0, structEnd = 0; at + 1 < all.size(); ++at) {
    if (all[at].text == "struct" && at >= structEnd) {
      ownsGround = ownsGround || all[at + 1].text == "Ground";
      structEnd = findOutside(all, findOutside(all, at, {"{"}) + 1, {"}"});
    }
    ownsWater = ownsWater || (at < structEnd && all[at].text == "water");
  }
  WaterUse use = WaterUse::None;
  for (const auto& [name, tokens] : bodies) {
    if (!used.contains(name)) continue;
    for (size_t at = 0; at + 1 < tokens.size(); ++at) {
      if (tokens[at].text == "." && tokens[at + 1].text == "water")
        use = std::max(use, ownsWater ? WaterUse::Possible : WaterUse::Certain);
      if (tokens[at].text == "Ground" && tokens[at + 1].text == "(" && !ownsGround &&
          constructsWater(tokens, at)) {
        use = WaterUse::Certain;
      }
    }
  }
  return use;
}

/// Text with a broken directive comes back as it is, and the driver reports it.
std::string layerCode(const Source& layer) {
  // Starting glslang takes 30 ms, which most layers need not pay.
  if (directivesIn(layer.text()).empty()) return layer.text();
  Source whole("#version 330 core");
  checkShaderExpansion(whole += withLinesJoined(layer.edited(versionCuts(layer.text()))));
  try {
    return preprocessed(whole);
  } catch (const ShaderError&) {
    return layer.text();
  }
}

}  // namespace

// Works on tokens, not declarations, so that a file with a lost brace still has a kind and reaches
// the driver, whose message is the better one.
Outline outlineOfText(std::string_view text) {
  const std::vector<Token> tokens = tokenize(text);
  Outline outline;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].isWord()) continue;
    const std::string_view word = tokens[at].text;
    const std::string_view before = at > 0 ? tokens[at - 1].text : "";
    if (before != ".") outline.words.emplace(word);
    if (at > 0 && tokens[at - 1].isWord() && at + 1 < tokens.size() && tokens[at + 1].text == "(") {
      outline.functions.insert(fmt::format("{} {}", before, word));
      outline.functions.insert(fmt::format("{} {}({})", before, word,
                                           parameterTypes(std::span(tokens).subspan(at + 2))));
    }
  }
  return outline;
}

Outline outlineOfLayer(const Source& layer, std::string_view entry, std::string_view library) {
  const std::string code = layerCode(layer);
  Outline outline = outlineOfText(code);
  const Bodies own = bodiesIn(code);
  outline.used.emplace(entry);
  follow(own, outline.used, outline.groundFields);
  outline.water = outline.groundFields.contains("water") ? WaterUse::Certain
                                                         : waterUseOf(code, own, outline.used);
  // The layer's own names hide the library's.
  std::erase_if(outline.used, [&](const std::string& name) { return own.contains(name); });
  follow(bodiesIn(library), outline.used, outline.groundFields);
  return outline;
}

}  // namespace scree
