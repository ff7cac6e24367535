#include "condition.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace scree {
namespace {

struct BinaryOperator {
  std::string_view mark;
  int precedence;
  int64_t (*apply)(int64_t, int64_t);
};

/// glslang counts in 32 bits and Mesa in 64, so no larger value is trusted.
constexpr int64_t kUntrusted = int64_t{1} << 31;

constexpr bool isShift(int64_t bits) {
  return bits >= 0 && bits < 32;
}

constexpr auto kBinaryOperators = std::to_array<BinaryOperator>({
    {"||", 1, [](int64_t a, int64_t b) -> int64_t { return a != 0 || b != 0; }},
    {"&&", 2, [](int64_t a, int64_t b) -> int64_t { return a != 0 && b != 0; }},
    {"|", 3, [](int64_t a, int64_t b) { return a | b; }},
    {"^", 4, [](int64_t a, int64_t b) { return a ^ b; }},
    {"&", 5, [](int64_t a, int64_t b) { return a & b; }},
    {"==", 6, [](int64_t a, int64_t b) -> int64_t { return a == b; }},
    {"!=", 6, [](int64_t a, int64_t b) -> int64_t { return a != b; }},
    {"<", 7, [](int64_t a, int64_t b) -> int64_t { return a < b; }},
    {">", 7, [](int64_t a, int64_t b) -> int64_t { return a > b; }},
    {"<=", 7, [](int64_t a, int64_t b) -> int64_t { return a <= b; }},
    {">=", 7, [](int64_t a, int64_t b) -> int64_t { return a >= b; }},
    {"<<", 8, [](int64_t a, int64_t b) { return isShift(b) ? a << b : kUntrusted; }},
    {">>", 8, [](int64_t a, int64_t b) { return isShift(b) ? a >> b : kUntrusted; }},
    {"+", 9, [](int64_t a, int64_t b) { return a + b; }},
    {"-", 9, [](int64_t a, int64_t b) { return a - b; }},
    {"*", 10, [](int64_t a, int64_t b) { return a * b; }},
    {"/", 10, [](int64_t a, int64_t b) { return b != 0 ? a / b : kUntrusted; }},
    {"%", 10, [](int64_t a, int64_t b) { return b != 0 ? a % b : kUntrusted; }},
});

/// Evaluates by precedence climbing.
class ConditionReader {
public:
  explicit ConditionReader(std::span<const std::string_view> words) : words_(words) {}

  std::optional<bool> read() {
    const int64_t value = expression(1);
    return sound_ && at_ == words_.size() ? std::optional(value != 0) : std::nullopt;
  }

private:
  std::string_view peek() const { return at_ < words_.size() ? words_[at_] : ""; }

  int64_t trusted(int64_t value) {
    sound_ = sound_ && value > -kUntrusted && value < kUntrusted;
    return sound_ ? value : 0;
  }

  int64_t expression(int leastPrecedence) {
    int64_t value = operand();
    while (sound_) {
      const auto found = std::ranges::find(kBinaryOperators, peek(), &BinaryOperator::mark);
      if (found == kBinaryOperators.end() || found->precedence < leastPrecedence) break;
      ++at_;
      value = trusted(found->apply(value, expression(found->precedence + 1)));
    }
    return value;
  }

  int64_t operand() {
    const std::string word(peek());
    ++at_;
    if (word == "+") return operand();
    if (word == "-") return -operand();
    if (word == "~") return trusted(~operand());
    if (word == "!") return operand() == 0 ? 1 : 0;
    if (word == "(") {
      const int64_t value = expression(1);
      sound_ = sound_ && peek() == ")";
      ++at_;
      return value;
    }
    char* end = nullptr;
    const int64_t number = std::strtoll(word.c_str(), &end, 0);
    sound_ = sound_ && !word.empty() && *end == '\0';
    return trusted(number);
  }

  std::span<const std::string_view> words_;
  size_t at_ = 0;
  bool sound_ = true;
};

}  // namespace

std::optional<bool> conditionHolds(std::span<const std::string_view> words) {
  return ConditionReader(words).read();
}

}  // namespace scree
