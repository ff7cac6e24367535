#include "scree/shader/glsl.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "scree/base/text.hpp"

namespace scree {
namespace {

using Tokens = std::span<const Token>;

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

bool isWordLetter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

size_t tokenLength(std::string_view rest) {
  const bool number = isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1]));
  if (!number && !isWordLetter(rest[0])) return 1;
  size_t length = 1;
  while (length < rest.size() && (isWordLetter(rest[length]) || (number && rest[length] == '.'))) {
    ++length;
  }
  return length;
}

int nestingChange(const Token& token) {
  if (isAnyOf(token.text, {"(", "[", "{"})) return 1;
  return isAnyOf(token.text, {")", "]", "}"}) ? -1 : 0;
}

std::string trailingComment(std::string_view text, size_t offset) {
  const size_t start = text.find_first_not_of(" \t", offset);
  if (start == std::string_view::npos || text.substr(start, 2) != "//") return "";
  return std::string(trim(text.substr(start + 2, text.find('\n', start) - start - 2)));
}

/// Adds what one statement declares. Its last token is its `;`, or the `{` of a body.
void readStatement(std::string_view text, Tokens tokens, std::vector<Declaration>& found) {
  Declaration each;
  each.begin = tokens.front().offset;
  each.end = tokens.back().end();
  size_t at = 0;
  for (; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    if (word == "layout") {
      at = findOutside(tokens, at + 2, {")"});
    } else if (isAnyOf(word, {"uniform", "in", "out", "varying", "const"})) {
      each.storage = word;
    } else if (!isAnyOf(word, {"highp", "mediump", "lowp", "flat", "smooth", "noperspective",
                               "centroid", "invariant", "static"})) {
      break;
    }
  }
  if (at + 2 >= tokens.size() || tokens[at].text == "precision") return;
  each.type = tokens[at++].text;
  const bool typeIsArray = tokens[at].text == "[";
  if (typeIsArray) at = findOutside(tokens, at + 1, {"]"}) + 1;
  if (each.storage == "uniform") each.comment = trailingComment(text, each.end);

  while (at + 1 < tokens.size() && tokens[at].isWord()) {
    each.name = tokens[at].text;
    each.line = tokens[at].line;
    if (tokens.back().text == "{" || tokens[at + 1].text == "(") {
      const bool defined = tokens.back().text == "{" && each.type != "struct";
      each.what = defined ? Declaration::What::Function : Declaration::What::Other;
      found.push_back(each);
      return;
    }
    const size_t end = std::min(findOutside(tokens, at, {",", ";"}), tokens.size() - 1);
    const size_t equals = findOutside(tokens.first(end), at, {"="});
    each.isArray = typeIsArray || tokens[at + 1].text == "[";
    const size_t start = equals < end ? tokens[equals].end() : tokens[end].offset;
    each.initialiser = trim(text.substr(start, tokens[end].offset - start));
    found.push_back(each);
    at = end + 1;
  }
}

}  // namespace

bool Token::isWord() const {
  return isWordLetter(text[0]) && !isDigit(text[0]);
}

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  int line = 1;
  bool inDirective = false;
  for (size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    size_t length = 1;
    if (rest.starts_with("//")) {
      length = std::min(rest.find('\n'), rest.size());
    } else if (rest.starts_with("/*")) {
      length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    } else if (rest.starts_with("\\\n")) {
      length = 2;
    } else if (rest[0] == '\n') {
      inDirective = false;
    } else if (std::isspace(static_cast<unsigned char>(rest[0])) == 0) {
      inDirective = inDirective || rest[0] == '#';
      length = tokenLength(rest);
      tokens.push_back({rest.substr(0, length), at, line, inDirective});
    }
    line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
    at += length;
  }
  return tokens;
}

size_t findOutside(Tokens tokens, size_t from, std::initializer_list<std::string_view> marks) {
  for (int depth = 0; from < tokens.size(); ++from) {
    if (depth <= 0 && isAnyOf(tokens[from].text, marks)) break;
    depth += nestingChange(tokens[from]);
  }
  return std::min(from, tokens.size());
}

std::vector<Token> codeTokens(std::string_view text) {
  struct Condition {
    int depth = 0;  // of the braces, at its #if
    bool skipped = false;
  };
  const std::vector<Token> all = tokenize(text);
  std::vector<Token> code;
  std::vector<Condition> open;
  int depth = 0;
  int skipping = 0;
  for (size_t at = 0; at < all.size(); ++at) {
    if (!all[at].inDirective && skipping == 0) {
      depth += nestingChange(code.emplace_back(all[at]));
    }
    if (all[at].text != "#" || at + 1 == all.size()) continue;
    const std::string_view name = all[at + 1].text;
    if (isAnyOf(name, {"if", "ifdef", "ifndef"})) {
      const bool never = name == "if" && at + 3 < all.size() && all[at + 2].text == "0" &&
                         all[at + 3].line != all[at].line;
      skipping += open.emplace_back(Condition{depth, never}).skipped ? 1 : 0;
    } else if (isAnyOf(name, {"else", "elif", "endif"}) && !open.empty()) {
      skipping -= open.back().skipped ? 1 : 0;
      open.back().skipped = name != "endif" && depth != open.back().depth;
      skipping += open.back().skipped ? 1 : 0;
      if (name == "endif") open.pop_back();
    }
  }
  return code;
}

std::vector<Directive> directivesIn(std::string_view text) {
  const std::vector<Token> tokens = tokenize(text);
  std::vector<Directive> found;
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Token& mark = tokens[at];
    const bool startsLine = at == 0 || tokens[at - 1].line != mark.line;
    if (mark.text != "#" || !startsLine || tokens[at + 1].line != mark.line) continue;
    const Token& name = tokens[++at];
    while (at + 1 < tokens.size() && tokens[at + 1].line == mark.line) ++at;
    const size_t end = tokens[at].end();
    found.push_back({std::string(name.text),
                     std::string(trim(text.substr(name.end(), end - name.end()))), mark.offset, end,
                     mark.line});
  }
  return found;
}

std::vector<Declaration> declarationsIn(std::string_view text) {
  const std::vector<Token> tokens = codeTokens(text);
  std::vector<Declaration> found;
  for (size_t start = 0; start < tokens.size();) {
    if (start + 1 < tokens.size() && tokens[start + 1].text == "(" &&
        tokens[start].text != "layout") {
      start = findOutside(tokens, start + 2, {")"}) + 1;  // a macro that makes declarations
      continue;
    }
    const size_t last = findOutside(tokens, start, {";", "{"});
    if (last == tokens.size()) break;
    readStatement(text, Tokens(tokens).subspan(start, last + 1 - start), found);
    start = (tokens[last].text == "{" ? findOutside(tokens, last + 1, {"}"}) : last) + 1;
  }
  return found;
}

bool declares(const std::vector<Declaration>& declarations, std::string_view name) {
  return std::ranges::count(declarations, name, &Declaration::name) > 0;
}

bool isPlainType(std::string_view word) {
  if (isAnyOf(word, {"float", "int", "uint", "bool"})) return true;
  if (word.size() == 6 && word.starts_with("mat") && word[4] == 'x') word.remove_suffix(2);
  if (word.size() < 4 || word.back() < '2' || word.back() > '4') return false;
  word.remove_suffix(1);
  return isAnyOf(word, {"vec", "ivec", "uvec", "bvec", "mat"});
}

std::string withPlainSpaces(const std::string& text) {
  return replaceAll(replaceAll(text, "\u00A0", " "), "\u200B", "");
}

std::vector<Edit> versionCuts(std::string_view text) {
  std::vector<Edit> cuts;
  for (const Directive& directive : directivesIn(text)) {
    if (isAnyOf(directive.name, {"version", "line"}))
      cuts.push_back({directive.begin, directive.end, ""});
  }
  return cuts;
}

Source withLinesJoined(const Source& source) {
  std::vector<Edit> joins;
  const std::string& text = source.text();
  for (size_t at = text.find("\\\n"); at != std::string::npos; at = text.find("\\\n", at + 1))
    joins.push_back({at, at + 2, ""});
  return source.edited(std::move(joins));
}

std::vector<std::string> macrosIn(std::string_view text) {
  std::vector<std::string> names;
  for (const Directive& directive : directivesIn(text)) {
    const std::vector<Token> tokens = tokenize(directive.argument);
    if (directive.name == "define" && !tokens.empty()) names.emplace_back(tokens[0].text);
  }
  return names;
}

std::vector<Edit> renaming(std::string_view text, const Renames& renames) {
  const std::vector<Token> tokens = tokenize(text);
  std::vector<Edit> edits;
  bool inStruct = false;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    inStruct = token.text == "struct" || (inStruct && token.text != "}");
    const auto rename = renames.find(token.text);
    if (rename == renames.end() || (at > 0 && tokens[at - 1].text == ".")) continue;
    if (inStruct && at + 1 < tokens.size() && isAnyOf(tokens[at + 1].text, {";", ",", "["}))
      continue;
    edits.push_back({token.offset, token.end(), rename->second});
  }
  return edits;
}

Source renamed(const Source& source, const Renames& renames, std::vector<Edit> more) {
  for (Edit& edit : renaming(source.text(), renames)) more.push_back(std::move(edit));
  Source result = source.edited(std::move(more));
  for (const auto& [from, to] : renames) {
    if (to.find('_') != std::string::npos) result.authorsNames[to] = from;  // not GLSL's own
  }
  return result;
}

}  // namespace scree
