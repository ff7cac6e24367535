#include "scree/shader/prune.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "scree/base/text.hpp"
#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

/// A statement or a definition outside any function.
struct Item {
  size_t end = 0;
  std::vector<std::string> names = {};
  std::vector<std::string_view> words = {};
  bool used = false;
};

/// By where they begin.
std::map<size_t, Item> itemsIn(std::string_view text) {
  const std::vector<Token> code = codeTokens(text);
  std::map<size_t, Item> items;
  for (const Declaration& each : declarationsIn(text)) {
    size_t end = each.end;
    if (text[end - 1] == '{') {
      size_t last = findOutside(
          code, std::ranges::lower_bound(code, end, {}, &Token::offset) - code.begin(), {"}"});
      if (each.type == "struct") ++last;
      if (last >= code.size() || (each.type == "struct" && code[last].text != ";")) continue;
      end = code[last].end();
    }
    items[each.begin].end = end;
    items[each.begin].names.push_back(each.name);
  }
  const std::vector<Token> tokens = tokenize(text);
  for (size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at].text != "#" || tokens[at + 1].text != "define") continue;
    const auto before = items.lower_bound(tokens[at].offset);
    const bool inner = before != items.begin() && std::prev(before)->second.end > tokens[at].offset;
    const size_t end = text.find('\n', tokens[at].offset);
    if (!inner && text[end - 1] != '\\')
      items[tokens[at].offset] = {end, {std::string(tokens[at + 2].text)}};
  }
  return items;
}

/// With the comment lines above it and the comment after it, if it has its lines to itself.
Edit cutOf(std::string_view text, size_t begin, size_t end) {
  const auto lineStart = [&](size_t offset) {
    return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
  };
  const size_t lineEnd = text.find('\n', end);
  const std::string_view after = trim(text.substr(end, lineEnd - end));
  if (lineStart(begin) != begin || !(after.empty() || after.starts_with("//")))
    return {begin, end, ""};
  // A comment over a run of declarations is about them all.
  const bool endsRun = lineEnd + 1 == text.size() || text[lineEnd + 1] == '\n' ||
                       text.substr(lineEnd + 1).starts_with("//") || text[end - 1] == '}';
  while (endsRun && begin > 0 && text.substr(lineStart(begin - 1)).starts_with("//"))
    begin = lineStart(begin - 1);
  return {begin, lineEnd + 1, ""};
}

}  // namespace

Source pruned(const Source& source, std::string_view entry) {
  const std::string_view text = source.text();
  std::map<size_t, Item> items = itemsIn(text);
  std::multimap<std::string_view, Item*> named;
  for (auto& [begin, item] : items) {
    for (const std::string& name : item.names) named.emplace(name, &item);
  }
  std::vector<std::string_view> waiting = {entry};  // and whatever stands in no item
  std::string_view before;
  for (const Token& token : tokenize(text)) {
    if (std::exchange(before, token.text) == "." || !token.isWord()) continue;
    const auto next = items.upper_bound(token.offset);
    Item* item = next == items.begin() ? nullptr : &std::prev(next)->second;
    (item != nullptr && token.offset < item->end ? item->words : waiting).push_back(token.text);
  }
  while (!waiting.empty()) {
    const auto [first, last] = named.equal_range(waiting.back());
    waiting.pop_back();
    for (auto each = first; each != last; ++each) {
      Item& item = *each->second;
      if (!std::exchange(item.used, true))
        waiting.insert(waiting.end(), item.words.begin(), item.words.end());
    }
  }
  std::vector<Edit> cuts;
  for (const auto& [begin, item] : items) {
    if (!item.used) cuts.push_back(cutOf(text, begin, item.end));
  }
  return source.edited(std::move(cuts));
}

}  // namespace scree
