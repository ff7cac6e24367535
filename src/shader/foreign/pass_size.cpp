#include "scree/shader/foreign/pass_size.hpp"

#include <algorithm>
#include <cmath>

#include "scree/base/text.hpp"
#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

class Formula {
public:
  Formula(const std::string& text, const std::function<double(std::string_view)>& variable)
      : text_(text), tokens_(tokenize(text)), variable_(variable) {}

  double value() {
    constexpr size_t kLongest = 200;  // tokens, which bounds the recursion
    expect(tokens_.size() <= kLongest);
    const double result = sum();
    expect(at_ == tokens_.size());
    return result;
  }

private:
  void expect(bool holds) const {
    if (!holds) throw Error("cannot work out the size '{}'", excerpt(text_));
  }
  bool takes(std::string_view mark) {
    return at_ < tokens_.size() && tokens_[at_].text == mark && ++at_ > 0;
  }
  std::string_view next() {
    expect(at_ < tokens_.size());
    return tokens_[at_++].text;
  }

  double sum() {
    for (double result = product();;) {
      const bool adds = takes("+");
      if (!adds && !takes("-")) return result;
      result += adds ? product() : -product();
    }
  }

  double product() {
    for (double result = factor();;) {
      const bool multiplies = takes("*");
      if (!multiplies && !takes("/")) return result;
      result = multiplies ? result * factor() : result / factor();
    }
  }

  double factor() {
    if (takes("-")) return -factor();
    if (takes("$")) return variable_(next());
    const std::string_view word = takes("(") ? "" : next();
    if (const auto number = parseNumber(word)) return *number;
    expect(word.empty() || takes("("));
    const double first = sum();
    const double second = takes(",") ? sum() : first;
    expect(takes(")"));
    const std::map<std::string_view, double> results = {{"", first},
                                                        {"floor", std::floor(first)},
                                                        {"ceil", std::ceil(first)},
                                                        {"round", std::round(first)},
                                                        {"abs", std::abs(first)},
                                                        {"sqrt", std::sqrt(first)},
                                                        {"pow", std::pow(first, second)},
                                                        {"min", std::min(first, second)},
                                                        {"max", std::max(first, second)}};
    expect(results.contains(word));
    return results.at(word);
  }

  const std::string& text_;
  std::vector<Token> tokens_;
  const std::function<double(std::string_view)>& variable_;
  size_t at_ = 0;
};

}  // namespace

double evaluateFormula(const std::string& formula,
                       const std::function<double(std::string_view name)>& variable) {
  return Formula(formula, variable).value();
}

}  // namespace scree
