#include <algorithm>
#include <map>

#include "../copied.hpp"
#include "code.hpp"
#include "scree/shader/glslang.hpp"
#include "translate.hpp"

namespace scree {
namespace {

using TokensByLine = std::map<int, std::vector<Token>>;

TokensByLine codeByLine(std::string_view text, int linesBefore) {
  TokensByLine lines;
  for (const Token& token : tokenize(text)) {
    if (!token.inDirective && token.line > linesBefore)
      lines[token.line - linesBefore].push_back(token);
  }
  return lines;
}

/// The preprocessor drops comments and spacing, so only the lines that it changes are taken from
/// it.
Source withMacrosExpanded(const Source& source) {
  const std::string& text = source.text();
  std::vector<Edit> edits;
  for (const Directive& each : directivesIn(text))
    edits.push_back({each.begin, each.end + (text[each.end] == '\n' ? 1 : 0), ""});
  if (edits.empty()) return source;
  Source whole(kEsVersion);
  const int headLines = whole.lineCount();
  const std::string expanded = preprocessed(whole += source);
  TokensByLine after = codeByLine(expanded, headLines);
  for (const auto& [line, written] : codeByLine(text, 0)) {
    const std::vector<Token>& now = after[line];
    if (std::ranges::equal(written, now, {}, &Token::text, &Token::text)) continue;
    const size_t begin = now.empty() ? 0 : now.front().offset;
    edits.push_back({written.front().offset, written.back().end(),
                     now.empty() ? "" : expanded.substr(begin, now.back().end() - begin)});
  }
  return source.edited(std::move(edits));
}

/// Copied source is all of high precision, and `f(void)` is `f()`.
Source withoutIdleWords(const Source& source) {
  Code code(source);
  for (size_t at = 0; at < code.size(); ++at) {
    if (code[at] == "precision") code.replace({at, code.find(at, {";"}) + 1}, "");
    if (isListed(code[at], "lowp mediump highp") || (code[at] == "void" && code[at + 1] == ")"))
      code.erase(at);
  }
  return code.edited();
}

/// `float a[] = float[](b, c)` gets a 2 in each pair of brackets.
Source withArraySizes(const Source& source) {
  Code code(source);
  for (size_t at = 0; at < code.size(); ++at) {
    if (!code.isType(at) || code[at + 1] != "[" || code[code.closing(at + 1) + 1] != "(") continue;
    const std::string size = std::to_string(code.arguments(code.closing(at + 1) + 1).size());
    const auto fill = [&](size_t bracket) {
      if (code[bracket] == "[" && code[bracket + 1] == "]") code.insertAfter(bracket, size);
    };
    fill(at + 1);
    if (code[at - 1] == "=") fill(code[at - 2] == "]" ? at - 3 : at - 4);
  }
  return code.edited();
}

/// A local variable or a parameter.
struct Local {
  size_t name = 0;
  TokenRange scope;  ///< it starts after the initialiser
};

/// The end of the scope of a declaration that starts at this token.
size_t scopeEnd(const Code& code, size_t first) {
  const size_t bracket = code.enclosing(first);
  if (code[bracket] == "{") return code.closing(bracket);
  // A parameter or a loop's counter lasts through the block or the statement after its brackets.
  size_t end = code.closing(bracket);
  do {
    end = code.find(end + 1, {";", "{"});
    if (code[end] == "{") end = code.closing(end);
  } while (code[end + 1] == "else");
  return end;
}

std::vector<Local> localsOf(const Code& code, const TopLevel& function) {
  std::vector<Local> locals;
  const size_t parameters = code.find(function.tokens.first, {"("});
  const size_t body = code.closing(parameters);
  for (size_t at = parameters; at < function.tokens.end; ++at) {
    if (!code.isType(at)) continue;
    size_t name = code[at + 1] == "[" ? code.closing(at + 1) + 1 : at + 1;
    while (code.isName(name)) {
      const size_t end = code.find(name, {",", ";", ")"});
      locals.push_back({name, {end, scopeEnd(code, at)}});
      if (at < body || code[end] != ",") break;
      name = end + 1;
    }
  }
  return locals;
}

/// Godot forbids a local to hide a global. In C++ a local hides a name within its own initialiser.
Source withoutHiding(const Source& source) {
  Code code(source);
  Names globals;
  for (const TopLevel& item : code.topLevels()) {
    if (item.what != TopLevel::What::Variables) continue;
    for (const Declaration& each : item.declared) globals.insert(each.name);
  }
  std::map<size_t, std::string> names;  // by token; an inner scope comes later, and overwrites
  for (const TopLevel& item : code.topLevels()) {
    if (item.what != TopLevel::What::Function) continue;
    for (const Local& local : localsOf(code, item)) {
      const std::string old(code[local.name]);
      const auto isOld = [&](size_t at) { return code[at] == old && code.isName(at); };
      bool hides = globals.contains(old);
      for (size_t at = local.name + 1; at < local.scope.first; ++at) hides = hides || isOld(at);
      const std::string& name = names[local.name] = hides ? code.unusedName(old) : old;
      for (size_t at = local.scope.first; at < local.scope.end; ++at) {
        if (isOld(at)) names[at] = name;
      }
    }
  }
  for (const auto& [at, name] : names) code.replace(at, name);
  return code.edited();
}

}  // namespace

Source simpleGlsl(const Source& source) {
  Source code = source;
  for (const auto step : {withMacrosExpanded, withoutIdleWords, withArraySizes, withoutHiding,
                          inOrderOfUse, withPlainConstructors})
    code = step(code);
  return code;
}

Source withoutWords(const Source& source, std::string_view reserved) {
  Code code(source);
  Renames renames;
  for (size_t at = 0; at < code.size(); ++at) {
    if (!code.token(at).isWord() || !isListed(code[at], reserved)) continue;
    const auto [rename, isNew] = renames.emplace(code[at], "");
    if (isNew) rename->second = code.unusedName(rename->first);
    code.replace(at, rename->second);
  }
  return code.edited();
}

}  // namespace scree
