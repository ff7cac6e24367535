#include <algorithm>
#include <optional>

#include "translate.hpp"
#include "value_types.hpp"

// A matrix becomes the smallest square one that holds it. Zeros fill the rest, and each vector that
// goes in or comes out is padded or cut to match.
namespace scree {
namespace {

/// The type that this token names, if that is written as matCxR.
std::optional<ValueType> oblongAt(const Code& code, size_t at) {
  const std::string_view name = code[at];
  if (!isPlainType(name) || name.size() != std::string_view("mat2x4").size()) return std::nullopt;
  return ValueType{'f', name[5] - '0', name[3] - '0'};
}

int squareSide(ValueType matrix) {
  return std::max(matrix.rows, matrix.columns);
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

using Oblongs = std::map<std::string_view, ValueType>;

/// Adds the variables, members and functions that these tokens declare with such a type.
void addOblongs(const Code& code, TokenRange range, Oblongs& oblongs) {
  for (size_t at = range.first; at < range.end; ++at) {
    const std::optional<ValueType> type = oblongAt(code, at);
    for (size_t name = at + 1; type && code.token(name).isWord() && !code.isType(name);) {
      oblongs[code[name]] = *type;
      name = code.find(name, {",", ";", ")", "{"}) + 1;
      if (code[name - 1] != ",") break;
    }
  }
}

/// Visits each top-level statement, with the oblong matrices that it can name.
template <class Visit>
void forEachScope(const Code& code, const Visit& visit) {
  Oblongs outer;
  for (const TopLevel& item : code.topLevels()) {
    const bool function = item.what == TopLevel::What::Function;
    const size_t end = function ? code.find(item.tokens.first, {"("}) : item.tokens.end;
    addOblongs(code, {item.tokens.first, end}, outer);
    Oblongs visible = outer;
    addOblongs(code, item.tokens, visible);
    visit(item.tokens, visible);
  }
}

/// The operands of each run of `*` and `/` in the statements that mention an oblong matrix.
std::vector<std::vector<TokenRange>> productsIn(const Code& code) {
  std::vector<std::vector<TokenRange>> products;
  const auto multiplies = [&](size_t at) {
    return code.reads(at, {"*", "/"}) && code[at + 1] != "=";
  };
  forEachScope(code, [&](TokenRange range, const Oblongs& oblongs) {
    std::set<size_t> seen;  // the operators of the runs so far
    for (size_t at = range.first; at < range.end; ++at) {
      if (!multiplies(at) || seen.contains(at)) continue;
      std::vector<TokenRange> run = {{code.operandStart(at), at}};
      for (size_t sign = at; multiplies(sign); sign = run.back().end) {
        seen.insert(sign);
        const size_t first = sign + (code[sign + 1] == "-" ? 2 : 1);
        run.push_back({first, code.operandEnd(first)});
      }
      bool mentions = false;
      for (size_t word = run.front().first; word < run.back().end; ++word)
        mentions = mentions || oblongs.contains(code[word]) || oblongAt(code, word);
      if (mentions) products.push_back(run);
    }
  });
  return products;
}

void fitProduct(Code& code, const std::vector<TokenRange>& run,
                std::map<size_t, ValueType>& types) {
  std::string before;  // what goes before the first operand
  ValueType left = types[run[0].first];
  for (size_t i = 1; i < run.size(); ++i) {
    const ValueType right = types[run[i].first];
    const bool matrixFirst = left.columns > 1;
    const ValueType matrix = matrixFirst ? left : right;
    const ValueType other = matrixFirst ? right : left;
    if (matrix.columns == 1 || other.rows == 1 || other.columns > 1) {
      if (left.rows == 1) left = right;
      if (right.columns > 1) left.columns = right.columns;
      continue;
    }
    const int side = squareSide(matrix);
    const std::string vector = fmt::format("vec{}(", side);
    const std::string zeros = repeated(", 0.0", side - other.rows) + ")";
    if (other.rows < side && matrixFirst) code.wrap(run[i], vector, zeros);
    if (other.rows < side && !matrixFirst) {
      before.insert(0, vector);
      code.insertAfter(run[i - 1].end - 1, zeros);
    }
    left = {'f', matrixFirst ? matrix.rows : matrix.columns};
    if (left.rows < side) {
      before.insert(0, "(");
      code.insertAfter(run[i].end - 1, ")." + std::string("xyz", left.rows));
    }
  }
  code.insertBefore(run[0].first, before);
}

Source withProductsFitted(const Source& source) {
  Code code(source);
  const auto products = productsIn(code);
  if (products.empty()) return source;
  std::vector<TokenRange> operands;
  for (const auto& run : products) operands.insert(operands.end(), run.begin(), run.end());
  std::map<size_t, ValueType> types = typesOf(code, operands);
  for (const auto& run : products) fitProduct(code, run, types);
  return code.edited();
}

/// `wide[i]` becomes `wide[i].xy`, which can also be assigned to.
Source withColumnsCut(const Source& source) {
  Code code(source);
  forEachScope(code, [&](TokenRange range, const Oblongs& oblongs) {
    for (size_t at = range.first; at < range.end; ++at) {
      const auto named = oblongs.find(code[at]);
      const std::optional<ValueType> type =
          named != oblongs.end() ? named->second : oblongAt(code, at);
      if (!type || type->rows >= type->columns) continue;
      const size_t index = code[at + 1] == "(" ? code.closing(at + 1) + 1 : at + 1;
      if (code[index] == "[" && !code.reads(code.closing(index) + 1, {".", "["}))
        code.insertAfter(code.closing(index), "." + std::string("xyz", type->rows));
    }
  });
  return code.edited();
}

Source withColumnsPadded(const Source& source) {
  Code code(source);
  for (size_t at = 0; at < code.size(); ++at) {
    const std::optional<ValueType> type = oblongAt(code, at);
    if (!type) continue;
    const int side = squareSide(*type);
    code.replace(at, fmt::format("mat{}", side));
    if (code[at + 1] != "(" || code.arguments(at + 1).size() == 1) continue;
    for (const TokenRange& column : code.arguments(at + 1)) {
      if (type->rows < side)
        code.wrap(column, fmt::format("vec{}(", side), repeated(", 0.0", side - type->rows) + ")");
    }
    code.insertBefore(code.closing(at + 1),
                      repeated(fmt::format(", vec{}(0.0)", side), side - type->columns));
  }
  return code.edited();
}

}  // namespace

Source withSquareMatrices(const Source& source) {
  return withColumnsPadded(withColumnsCut(withProductsFitted(source)));
}

}  // namespace scree
