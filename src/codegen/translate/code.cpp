#include "code.hpp"

#include <algorithm>

#include "scree/base/text.hpp"

namespace scree {

Code::Code(const Source& source)
    : source_(source), tokens_(tokenize(source.text())), declaresMember_(tokens_.size()) {
  for (const Token& each : tokens_) words_.emplace(each.text);
  findTopLevels();
  findStructs();
}

void Code::findTopLevels() {
  using enum TopLevel::What;
  const std::vector<Declaration> declarations = declarationsIn(source_.text());
  auto next = declarations.begin();
  for (size_t first = 0; first < size();) {
    size_t last = find(first, {";", "{"});
    TopLevel item;
    if ((*this)[last] == "{") {
      item.what = (*this)[first] == "struct" ? Struct : Function;
      last = item.what == Struct ? find(first, {";"}) : closing(last);
    }
    item.tokens = {first, std::min(last + 1, size())};
    first = item.tokens.end;
    for (; next != declarations.end() && next->begin < tokens_[first - 1].end(); ++next)
      item.declared.push_back(*next);
    if (item.declared.empty()) continue;
    if (item.what == Variables && item.declared[0].what == Declaration::What::Other)
      item.what = Prototype;
    topLevels_.push_back(std::move(item));
  }
}

void Code::findStructs() {
  for (size_t at = 0; at + 2 < size(); ++at) {
    if ((*this)[at] != "struct") continue;
    structs_.emplace((*this)[at + 1]);
    const size_t end = closing(at + 2);
    for (size_t inner = at + 3; inner < end; ++inner) {
      if (isType(inner) || !token(inner).isWord() || !reads(inner + 1, {";", ",", "["})) continue;
      declaresMember_[inner] = true;
      members_.emplace((*this)[inner]);
    }
  }
}

std::string Code::text(TokenRange range) const {
  if (range.first >= range.end) return "";
  const size_t begin = token(range.first).offset;
  return source_.text().substr(begin, token(range.end - 1).end() - begin);
}

bool Code::reads(size_t at, std::initializer_list<std::string_view> starts) const {
  if (at >= size()) return false;
  const std::string_view rest = std::string_view(source_.text()).substr(token(at).offset);
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return rest.starts_with(start); });
}

bool Code::isName(size_t at) const {
  return at < size() && token(at).isWord() && (*this)[at - 1] != "." && !declaresMember_[at];
}

size_t Code::enclosing(size_t at) const {
  for (int depth = 0; at > 0;) {
    --at;
    if (reads(at, {")", "]", "}"})) ++depth;
    if (reads(at, {"(", "[", "{"}) && depth-- == 0) break;
  }
  return at;
}

std::vector<TokenRange> Code::arguments(size_t bracket) const {
  std::vector<TokenRange> found;
  const size_t end = closing(bracket);
  for (size_t first = bracket + 1; first < end; first = found.back().end + 1)
    found.push_back({first, find(first, {",", ")"})});
  return found;
}

bool Code::endsInExponent(size_t at) const {
  const std::string number = lowerCase((*this)[at]);
  return number.ends_with('e') && !token(at).isWord() && !number.starts_with("0x");
}

size_t Code::operandEnd(size_t first) const {
  if (endsInExponent(first)) return first + 3;
  size_t end = (*this)[first] == "(" ? first : first + 1;
  while (reads(end, {"(", "["}) || (*this)[end] == ".")
    end = (*this)[end] == "." ? end + 2 : closing(end) + 1;
  return end;
}

size_t Code::operandStart(size_t end) const {
  if (endsInExponent(end - 3)) return end - 3;
  for (size_t at = end - 1;; --at) {
    if (reads(at, {")", "]"})) {
      at = enclosing(at);
      const bool follows = token(at - 1).isWord() && !isListed((*this)[at - 1], "return else do");
      if ((*this)[at] == "(" && !follows) return at;
    } else if ((*this)[at - 1] == ".") {
      --at;
    } else {
      return at;
    }
  }
}

void Code::insertBefore(size_t at, std::string text) {
  edits_.push_back({token(at).offset, token(at).offset, std::move(text)});
}

void Code::insertAfter(size_t at, std::string text) {
  edits_.push_back({token(at).end(), token(at).end(), std::move(text)});
}

void Code::wrap(TokenRange range, std::string before, std::string after) {
  insertBefore(range.first, std::move(before));
  insertAfter(range.end - 1, std::move(after));
}

void Code::replace(TokenRange range, std::string text) {
  edits_.push_back({token(range.first).offset, token(range.end - 1).end(), std::move(text)});
}

void Code::erase(size_t at) {
  const size_t end = token(at).end();
  edits_.push_back({token(at).offset, end + (source_.text()[end] == ' ' ? 1 : 0), ""});
}

void Code::eraseLines(TokenRange range) {
  const size_t end = source_.text().find('\n', token(range.end - 1).end()) + 1;
  edits_.push_back({token(range.first).offset, end, ""});
}

std::string Code::unusedName(std::string name) {
  // GLSL and C++ both reserve names with two underscores together.
  while (!words_.insert(name).second) name += name.ends_with('_') ? '1' : '_';
  return name;
}

void Code::refuse(size_t at, std::string_view message) const {
  throw ShaderError({source_.diagnose(token(at).line, message)});
}

bool isListed(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace scree
