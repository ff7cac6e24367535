#include "macro_table.hpp"

#include <algorithm>
#include <utility>

#include "scree/base/error.hpp"
#include "scree/shader/expansion.hpp"
#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

constexpr size_t kLettersInStep = 16;  // a compiler takes longer over a long name
constexpr size_t kStepsInCall = 4;     // what replacing a call costs, beyond its tokens

}  // namespace

void MacroTable::define(std::string_view name, const Words* parameters, Words body, bool doubtful) {
  std::unordered_map<std::string_view, unsigned> places;
  for (const std::string_view parameter : parameters != nullptr ? *parameters : Words())
    places.emplace(parameter, static_cast<unsigned>(places.size()));
  Items items = itemsOf(body);
  for (Item& item : items) {
    if (const auto place = places.find(item.symbol->text); place != places.end())
      item = {item.symbol, Item::Role::Parameter, place->second};
  }
  Symbol& macro = *symbolOf(name);
  if (macro.body != items) macro.body.insert(macro.body.end(), items.begin(), items.end());
  macro.takesArguments = parameters != nullptr && (macro.takesArguments || !macro.defined);
  macro.defined = true;
  macro.doubtful = macro.doubtful || doubtful;
}

void MacroTable::undefine(std::string_view name, bool doubtful) {
  Symbol& macro = *symbolOf(name);
  macro.doubtful = doubtful;
  if (doubtful) return;
  macro.defined = false;
  macro.body.clear();
}

void MacroTable::expand(Words code, const std::function<void(std::string_view)>& take) {
  rescan(itemsOf(code), [&](Item item) { take(item.symbol->text); });
}

std::vector<std::string_view> MacroTable::expandCondition(Words condition) {
  std::vector<std::string_view> words;
  inCondition_ = true;
  metDoubt_ = false;
  expand(condition,
         [&](std::string_view word) { words.push_back(Token{word}.isWord() ? "0" : word); });
  inCondition_ = false;
  // Each evaluator of these, the compiler's too, calls itself for a bracket or a sign.
  int brackets = 0;
  int marks = 0;
  for (const std::string_view word : words) {
    brackets += word == "(" ? 1 : word == ")" ? -1 : 0;
    marks = word.find_first_not_of("+-~!") == std::string_view::npos ? marks + 1
            : word == "("                                            ? marks
                                                                     : 0;
    if (std::max(brackets, marks) > kMacroDepth)
      throw Error("this #if is nested deeper than the limit of {}", kMacroDepth);
  }
  return metDoubt_ ? std::vector<std::string_view>() : words;
}

MacroTable::Symbol* MacroTable::symbolOf(std::string_view text) {
  if (const auto found = byText_.find(text); found != byText_.end()) return found->second;
  Symbol& symbol = symbols_.emplace_back(Symbol{std::string(text)});
  symbol.doubtful = text.starts_with("GL_") || text.starts_with("__");  // the compiler's own
  return byText_[symbol.text] = &symbol;
}

MacroTable::Items MacroTable::itemsOf(Words words) {
  Items items;
  items.reserve(words.size());
  for (const std::string_view word : words) items.push_back({symbolOf(word)});
  return items;
}

void MacroTable::spend(size_t steps) {
  if (steps > stepsLeft_) throw Exhausted();
  stepsLeft_ -= steps;
}

void MacroTable::descend() {
  if (++depth_ > kMacroDepth)
    throw Error("macros are nested deeper than the limit of {}", kMacroDepth);
}

const MacroTable::Item* MacroTable::peek(Items& pending) {
  for (; !pending.empty() && pending.back().role == Item::Role::End; pending.pop_back()) {
    pending.back().symbol->expanding = false;
    --depth_;
  }
  return pending.empty() ? nullptr : &pending.back();
}

void MacroTable::rescan(const Items& items, const std::function<void(Item)>& take) {
  Items pending(items.rbegin(), items.rend());
  while (peek(pending) != nullptr) {
    Item item = pending.back();
    pending.pop_back();
    Symbol& macro = *item.symbol;
    spend(macro.text.size() / kLettersInStep);
    metDoubt_ = metDoubt_ || macro.doubtful;
    if (inCondition_ && macro.text == "defined") item = definedOperator(pending);
    if (macro.expanding) item.role = Item::Role::Frozen;
    const auto opensCall = [&] { return peek(pending) && pending.back().symbol->text == "("; };
    if (!macro.defined || item.role == Item::Role::Frozen ||
        (macro.takesArguments && !opensCall())) {
      take(item);
      continue;
    }
    const Items replaced =
        replacement(macro, macro.takesArguments ? takeArguments(pending) : std::vector<Items>());
    descend();
    macro.expanding = true;
    pending.push_back({&macro, Item::Role::End});
    pending.insert(pending.end(), replaced.rbegin(), replaced.rend());
  }
}

MacroTable::Item MacroTable::definedOperator(Items& pending) {
  const bool bracketed = peek(pending) != nullptr && pending.back().symbol->text == "(";
  if (bracketed) pending.pop_back();
  if (peek(pending) == nullptr) return {symbolOf("(")};  // which leaves the condition malformed
  const Symbol& asked = *pending.back().symbol;
  pending.pop_back();
  if (bracketed && peek(pending) != nullptr) pending.pop_back();
  metDoubt_ = metDoubt_ || asked.doubtful;
  return {symbolOf(asked.defined ? "1" : "0")};
}

std::vector<MacroTable::Items> MacroTable::takeArguments(Items& pending) {
  std::vector<Items> arguments(1);
  pending.pop_back();
  for (int brackets = 0; peek(pending) != nullptr;) {
    const Item item = pending.back();
    pending.pop_back();
    const char mark = item.symbol->text[0];
    brackets += mark == '(' ? 1 : mark == ')' ? -1 : 0;
    if (brackets < 0) break;
    if (mark == ',' && brackets == 0) {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(item);
    }
  }
  return arguments;
}

MacroTable::Items MacroTable::replacement(const Symbol& macro,
                                          const std::vector<Items>& arguments) {
  // glslang expands every argument, even one that the body drops.
  std::vector<Items> expanded(arguments.size());
  for (size_t i = 0; i < arguments.size(); ++i) {
    spend(kStepsInCall + arguments[i].size());
    descend();
    rescan(arguments[i], [&](Item item) { expanded[i].push_back(item); });
    --depth_;
  }
  const Items& body = macro.body;
  const auto pastes = [&](size_t at) { return at < body.size() && body[at].symbol->text == "##"; };
  Items result;
  result.reserve(body.size());
  bool leftIsEmpty = true;
  for (size_t at = 0; at < body.size(); ++at) {
    if (pastes(at)) continue;
    const bool joins = at > 0 && pastes(at - 1);
    std::span<const Item> part(&body[at], 1);
    if (const size_t place = body[at].parameter; body[at].role == Item::Role::Parameter) {
      const std::vector<Items>& given = joins || pastes(at + 1) ? arguments : expanded;
      part = place < given.size() ? std::span(given[place]) : std::span<const Item>();
    }
    spend(std::max<size_t>(part.size(), 1));
    const bool wasEmpty = std::exchange(leftIsEmpty, part.empty() && (leftIsEmpty || !joins));
    if (joins && !wasEmpty && !part.empty()) {
      const std::string pasted = result.back().symbol->text + part[0].symbol->text;
      spend(kStepsInCall + pasted.size());
      result.back() = {symbolOf(pasted)};
      part = part.subspan(1);
    }
    result.insert(result.end(), part.begin(), part.end());
  }
  return result;
}

}  // namespace scree
