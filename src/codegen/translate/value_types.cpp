#include "value_types.hpp"

#include "../copied.hpp"
#include "scree/shader/glslang.hpp"

namespace scree {
namespace {

/// Asks glslang. Each expression is passed through a function with an overload for every type, and
/// the syntax tree tells which was chosen.
class TypeProbe {
public:
  TypeProbe(const Code& code, const std::vector<TokenRange>& expressions) : code_(code) {
    for (const TokenRange& each : expressions) {
      before_[each.first] = fmt::format("{}({}, ", kName, each.first);
      before_[each.end] = ")";
    }
  }

  std::map<size_t, ValueType> run() const {
    const std::string tree = syntaxTreeOf(Source(program()));
    const std::string call = fmt::format("Function Call: {}(i1;", kName);
    std::map<size_t, ValueType> types;
    for (size_t at = tree.find(call); at != std::string::npos; at = tree.find(call, at + 1)) {
      // glslang spells a float as f1, an ivec3 as vi3 and a mat2x4 as mf24.
      const char* type = &tree[at + call.size()];
      const size_t number = tree.rfind(' ', tree.find(" (const int)", at) - 1);
      ValueType& found = types[std::stoul(tree.substr(number, 12))] = {type[0]};
      if (type[0] == 'v') found = {type[1], type[2] - '0'};
      if (type[0] == 'm') found = {type[1], type[3] - '0', type[2] - '0'};
    }
    return types;
  }

private:
  static constexpr std::string_view kName = "scree_typeOf";

  std::string probed(TokenRange range) const {
    std::string text;
    for (size_t at = range.first; at < range.end; ++at) {
      if (at > range.first && code_.token(at).offset > code_.token(at - 1).end()) text += ' ';
      if (before_.contains(at)) text += before_.at(at);
      text += code_[at];
    }
    return text + " ";
  }

  /// A constant's value may call no function. So it stays as it is, and a variable in a block of
  /// its own is probed in its place.
  std::string probedBlock(TokenRange statement) const {
    if (code_[statement.first] == "const") ++statement.first;
    return "{ " + probed(statement) + "}\n";
  }

  std::string probedFunction(TokenRange range) const {
    std::string text;
    const size_t body = code_.find(range.first, {"{"});
    for (size_t at = body; at < range.end; ++at) {
      if (code_[at] != "const") continue;
      const TokenRange statement{at, code_.find(at, {";"}) + 1};
      text += probed({range.first, at}) + code_.text(statement) + probedBlock(statement);
      range.first = statement.end;
    }
    return text + probed(range) + "\n";
  }

  std::string program() const {
    std::string text(kEsVersion);
    const auto overload = [&](ValueType type) {
      text +=
          fmt::format("{0} {1}(int token, {0} value) {{ return value; }}\n", type.name(), kName);
    };
    for (int rows = 1; rows <= 4; ++rows) {
      for (const char scalar : {'f', 'i', 'u', 'b'}) overload({scalar, rows});
      for (int columns = 2; columns <= 4 && rows > 1; ++columns) overload({'f', rows, columns});
    }
    for (const TopLevel& item : code_.topLevels()) {
      const bool function = item.what == TopLevel::What::Function;
      text += function ? probedFunction(item.tokens) : code_.text(item.tokens) + "\n";
      if (!function && code_.find(item.tokens.first, {"="}) < item.tokens.end)
        text += fmt::format("void {}{}() {}", kName, item.tokens.first, probedBlock(item.tokens));
    }
    return text + "void main() {}\n";
  }

  const Code& code_;
  std::map<size_t, std::string> before_;  // text to put before a token
};

}  // namespace

std::string ValueType::name() const {
  if (columns > 1) return fmt::format("mat{}x{}", columns, rows);
  if (rows > 1) return fmt::format("{}vec{}", scalar == 'f' ? "" : std::string(1, scalar), rows);
  return scalar == 'f' ? "float" : scalar == 'i' ? "int" : scalar == 'u' ? "uint" : "bool";
}

std::map<size_t, ValueType> typesOf(const Code& code, const std::vector<TokenRange>& expressions) {
  return TypeProbe(code, expressions).run();
}

}  // namespace scree
