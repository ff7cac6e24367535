#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace scree {

/// A text's macros, which it expands as the preprocessor would, within a budget of work.
class MacroTable {
public:
  using Words = std::span<const std::string_view>;

  /// Thrown when the budget is spent.
  struct Exhausted {};

  /// A step is about one short token, copied once.
  explicit MacroTable(size_t steps) : stepsLeft_(steps) {}

  /// With no `parameters` it is an object-like macro. A name that is defined again keeps both
  /// bodies, so that it counts for at least as much as the one that the compiler takes.
  void define(std::string_view name, const Words* parameters, Words body, bool doubtful);
  void undefine(std::string_view name, bool doubtful);

  /// Hands over each token of the expanded code.
  void expand(Words code, const std::function<void(std::string_view)>& take);

  /// The expression of an `#if`, with numbers for its names. Empty if it depends on a macro that
  /// one compiler defines and another does not.
  std::vector<std::string_view> expandCondition(Words condition);

private:
  struct Symbol;

  struct Item {
    enum class Role {
      Token,
      Frozen,     ///< a macro's name that was met within that macro, and so never expands
      Parameter,  ///< in a body
      End         ///< of the expansion of `symbol`
    };
    Symbol* symbol = nullptr;
    Role role = Role::Token;
    unsigned parameter = 0;

    bool operator==(const Item&) const = default;
  };
  using Items = std::vector<Item>;

  struct Symbol {
    std::string text;
    bool defined = false;
    bool takesArguments = false;
    bool doubtful = false;  ///< whether it is defined, or as what, depends on the compiler
    bool expanding = false;
    Items body = {};
  };

  Symbol* symbolOf(std::string_view text);
  Items itemsOf(Words words);
  void spend(size_t steps);
  void descend();

  // `pending` holds what is still to be read, with the next item at its back.
  const Item* peek(Items& pending);
  void rescan(const Items& items, const std::function<void(Item)>& take);
  Item definedOperator(Items& pending);
  std::vector<Items> takeArguments(Items& pending);
  Items replacement(const Symbol& macro, const std::vector<Items>& arguments);

  std::deque<Symbol> symbols_;
  std::unordered_map<std::string_view, Symbol*> byText_;
  size_t stepsLeft_;
  int depth_ = 0;
  bool inCondition_ = false;
  bool metDoubt_ = false;
};

}  // namespace scree
