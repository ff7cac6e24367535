#include <algorithm>
#include <optional>

#include "translate.hpp"
#include "value_types.hpp"

namespace scree {
namespace {

/// The vector or the matrix that the call at this token builds, if it does.
std::optional<ValueType> constructedAt(const Code& code, size_t at) {
  const std::string_view name = code[at];
  if (code[at + 1] != "(" || !isPlainType(name) || name.back() > '4') return std::nullopt;
  if (name.starts_with("mat")) return ValueType{'f', name.back() - '0', name[3] - '0'};
  return ValueType{name[0] == 'v' ? 'f' : name[0], name.back() - '0'};
}

/// Makes an argument of the type `given` into one of the type `wanted`, which is no longer.
void convertArgument(Code& code, TokenRange argument, ValueType given, ValueType wanted) {
  const std::string text = code.text(argument);
  const bool converts = given.scalar != wanted.scalar;
  const bool isWholeNumber =
      text.find_first_not_of("0123456789", text[0] == '-' ? 1 : 0) == std::string::npos;
  if (converts && wanted.scalar == 'f' && isWholeNumber)
    return code.insertAfter(argument.end - 1, ".0");
  std::string before = converts ? wanted.name() + "(" : "";
  std::string after = converts ? ")" : "";
  if (wanted.rows < given.rows) {
    const bool needsBrackets = code.operandEnd(argument.first) != argument.end;
    before += needsBrackets ? "(" : "";
    after.insert(0, (needsBrackets ? ")." : ".") + std::string("xyz", wanted.rows));
  }
  code.wrap(argument, before, after);
}

void simplifyConstructor(Code& code, size_t at, ValueType built,
                         const std::map<size_t, ValueType>& types) {
  const std::vector<TokenRange> arguments = code.arguments(at + 1);
  const int all = built.rows * built.columns;
  int filled = 0;
  for (const TokenRange& argument : arguments) {
    const auto found = types.find(argument.first);
    if (found == types.end() || found->second.columns > 1) return;
    const ValueType given = found->second;
    const int rows = std::min(given.rows, all - filled);
    if (arguments.size() == 1 && given.rows == all) return;  // a conversion, which Godot has
    const int inColumn = filled % built.rows;
    if (inColumn + rows > built.rows)
      code.refuse(at, "this target needs a matrix to be built from whole columns or from scalars");
    const bool grouped = built.columns > 1 && arguments.size() > 1 && rows < built.rows;
    if (grouped && inColumn == 0)
      code.insertBefore(argument.first, fmt::format("vec{}(", built.rows));
    convertArgument(code, argument, given, {built.scalar, rows});
    if (grouped && inColumn + rows == built.rows) code.insertAfter(argument.end - 1, ")");
    filled += rows;
  }
}

}  // namespace

Source withPlainConstructors(const Source& source) {
  Code code(source);
  std::vector<TokenRange> arguments;
  for (size_t at = 0; at < code.size(); ++at) {
    if (constructedAt(code, at))
      std::ranges::copy(code.arguments(at + 1), std::back_inserter(arguments));
  }
  const std::map<size_t, ValueType> types = typesOf(code, arguments);
  std::string
      fromVector;  // the name of a function for mat2(vec4), whose argument fills two columns
  for (size_t at = 0; at < code.size(); ++at) {
    const std::optional<ValueType> built = constructedAt(code, at);
    if (!built) continue;
    const auto first = types.find(at + 2);
    if (built->name() == "mat2x2" && first != types.end() && first->second.name() == "vec4") {
      if (fromVector.empty()) fromVector = code.unusedName("matrixOf");
      code.replace(at, fromVector);
    } else {
      simplifyConstructor(code, at, *built, types);
    }
  }
  if (fromVector.empty()) return code.edited();
  return Source(fmt::format("mat2 {}(vec4 cells) {{ return mat2(cells.xy, cells.zw); }}\n\n",
                            fromVector)) += code.edited();
}

}  // namespace scree
