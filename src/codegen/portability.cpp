#include "portability.hpp"

#include <algorithm>

#include "scree/base/embedded.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/expansion.hpp"
#include "scree/shader/foreign/constants.hpp"
#include "scree/shader/glsl.hpp"
#include "scree/shader/outline.hpp"

namespace scree {
namespace {

/// "packHalf2x16(vec2)" from "uint packHalf2x16(vec2)". Overloads cannot differ in their result.
std::string_view withoutResult(std::string_view signature) {
  return signature.substr(signature.find(' ') + 1);
}

bool isReservedByWebGl(std::string_view name) {
  if (name == "__LINE__" || name == "__FILE__" || name == "__VERSION__") return false;
  return name.find("__") != std::string_view::npos || name.starts_with("webgl_") ||
         name.starts_with("_webgl_");
}

}  // namespace

Source forDriver(const Source& program) {
  checkProgramExpansion(program);
  const std::string& text = program.text();
  const auto isAscii = [](unsigned char letter) { return letter < 0x80; };
  if (std::ranges::all_of(text, isAscii)) return program;
  const std::vector<Token> tokens = tokenize(text);
  std::vector<Edit> blanks;
  for (size_t at = 0; at < text.size(); ++at) {
    // Outside a comment such a byte is a token, and an error that its author should hear of.
    if (!isAscii(text[at]) && !std::ranges::binary_search(tokens, at, {}, &Token::offset))
      blanks.push_back({at, at + 1, " "});
  }
  return program.edited(std::move(blanks));
}

Source withPackingFunctions(const Source& code, const std::string& prefix) {
  if (code.text().find("pack") == std::string::npos) return code;
  const std::string_view library = embedded("shaders/engine/foreign/packing.glsl");
  const std::vector<Declaration> functions = declarationsIn(library);
  const Outline outline = outlineOfText(code.text());
  Renames renames;
  std::vector<std::string> supplied;
  Source definitions;
  for (size_t i = 0; i < functions.size(); ++i) {
    const std::string& name = functions[i].name;
    if (!outline.words.contains(name)) continue;
    renames[name] = fmt::format("{}glsl_{}", prefix, name);
    const size_t end = i + 1 < functions.size() ? functions[i + 1].begin : library.size();
    const std::string_view text = library.substr(functions[i].begin, end - functions[i].begin);
    const std::string form =
        fmt::format("{}({})", name, tokenize(text.substr(text.find('(') + 1)).front().text);
    // Shaders that were written for WebGL 1 or for 3.30 may bring their own.
    if (std::ranges::count(outline.functions, form, withoutResult) > 0) continue;
    definitions += text;
    supplied.push_back(name);
  }
  // Only a built-in function may be called for the value of a constant.
  return renamed(definitions += withVariableConstants(code, supplied), renames, {});
}

Source withWebNames(const Source& code) {
  const std::vector<Token> tokens = tokenize(code.text());
  const auto isReserved = [](const Token& token) { return isReservedByWebGl(token.text); };
  if (std::ranges::none_of(tokens, isReserved)) return code;
  Names taken;
  for (const Token& token : tokens) taken.emplace(token.text);
  Renames renames;
  std::vector<Edit> edits;
  for (const Token& token : tokens) {
    if (!isReserved(token)) continue;
    const auto [rename, isNew] = renames.emplace(token.text, token.text);
    std::string& name = rename->second;
    while (isReservedByWebGl(name))
      name = replaceAll(replaceAll(name, "__", "_0_"), "webgl_", "webgl0_");
    while (isNew && !taken.insert(name).second) name += '0';
    edits.push_back({token.offset, token.end(), name});
  }
  Source result = code.edited(std::move(edits));
  for (const auto& [from, to] : renames)
    result.authorsNames[to] = code.authorsNames.contains(from) ? code.authorsNames.at(from) : from;
  return result;
}

}  // namespace scree
