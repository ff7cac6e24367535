#include <algorithm>
#include <cctype>

#include "code.hpp"
#include "scree/base/text.hpp"
#include "translate.hpp"

namespace scree {
namespace {

// What C++ reserves and GLSL does not, the macros that common headers and compilers define, and the
// names that stand around the code.
constexpr std::string_view kCppWords =
    "alignas alignof and and_eq auto bitand bitor catch char compl concept consteval constexpr "
    "constinit decltype delete explicit export friend mutable new noexcept not_eq nullptr operator "
    "or or_eq private protected register requires signed throw try typeid typename virtual xor "
    "xor_eq assert errno far linux near small unix DOMAIN EOF HUGE INFINITY NAN NULL OVERFLOW glm "
    "std Land";
constexpr std::string_view kScalarTypes = "float int uint bool";

/// The components that the member at this token picks, such as "zy" for `.bg`. Empty unless it is a
/// swizzle of two or more.
std::string swizzleAt(const Code& code, size_t at) {
  const std::string_view member = code[at];
  if (code[at - 1] != "." || member.size() < 2 || member.size() > 4) return "";
  for (const std::string_view letters : {"xyzw", "rgba", "stpq"}) {
    if (member.find_first_not_of(letters) != std::string_view::npos) continue;
    std::string picked;
    for (const char letter : member) picked += "xyzw"[letters.find(letter)];
    return code.members().contains(member) ? "" : picked;
  }
  return "";
}

/// `v.xy += e` becomes `_set_xy(v, v.xy + (e))`. glm's own swizzles would need a macro set before
/// glm is first included, which a header cannot see to.
Source withSwizzlesSet(const Source& source, Names& helpers) {
  Code code(source);
  for (size_t at = 0; at < code.size(); ++at) {
    const std::string picked = swizzleAt(code, at);
    const bool plain = code[at + 1] == "=" && !code.reads(at + 1, {"=="});
    const bool compound =
        code.reads(at + 1, {"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="});
    if (picked.empty() || !(plain || compound)) continue;
    const size_t first = code.operandStart(at - 1);
    const size_t equals = code.find(at, {"="});
    const TokenRange value{equals + 1, code.find(equals, {";", ",", ")"})};
    code.wrap({first, value.end}, fmt::format("_set_{}(", picked), compound ? "))" : ")");
    code.replace({at - 1, value.first}, plain ? "," : ", " + code.text({first, equals}));
    if (compound) code.insertBefore(value.first, "(");
    std::string steps;
    for (size_t i = 0; i < picked.size(); ++i)
      steps += fmt::format(" v.{} = to.{};", picked[i], "xyzw"[i]);
    helpers.insert(fmt::format("template <class V, class P> void _set_{}(V& v, P to) {{{} }}\n",
                               picked, steps));
  }
  return code.edited();
}

/// `v.xy` becomes `_xy(v)`. That is a constant, so that no attempt to change it can pass unseen.
Source withSwizzlesRead(const Source& source, Names& helpers) {
  Code code(source);
  for (size_t at = code.size(); at-- > 0;) {  // backward, which puts the outer of two calls first
    const std::string picked = swizzleAt(code, at);
    if (picked.empty()) continue;
    code.insertBefore(code.operandStart(at - 1), fmt::format("_{}(", picked));
    code.replace({at - 1, at + 1}, ")");
    std::vector<std::string> parts;
    for (const char letter : picked) parts.push_back(fmt::format("v.{}", letter));
    helpers.insert(
        fmt::format("template <class V> const Part<{}, V> _{}(V v) {{ return {{{}}}; }}\n",
                    picked.size(), picked, join(parts, ", ")));
  }
  return code.edited();
}

/// C++ would take a bare `0.5` for a double.
void markFloat(Code& code, size_t at) {
  const std::string number = lowerCase(code[at]);
  const bool isNumber =
      !code.token(at).isWord() &&
      std::ranges::any_of(number, [](unsigned char c) { return std::isdigit(c) != 0; });
  if (!isNumber || number.starts_with("0x") || number.find_first_of(".e") == std::string::npos)
    return;
  const size_t last = code.endsInExponent(at) ? at + 2 : at;
  if (!lowerCase(code[last]).ends_with('f')) code.insertAfter(last, "f");
}

/// `vec2[2] a = vec2[2](b, c)` becomes `vec2 a[2] = {b, c}`. The type is at this token.
void rewriteArray(Code& code, size_t at) {
  const size_t after = code.closing(at + 1) + 1;
  if (code[after] == "(") {
    const bool declared = code[at - 1] == "=" && (code[at - 2] == "]" || code[at - 3] == "]");
    if (!declared || !code.reads(code.closing(after) + 1, {";", ","}))
      code.refuse(at, "in C++, an array can be built only where it is declared");
    code.replace({at, after + 1}, "{");
    return code.replace(code.closing(after), "}");
  }
  if (code[after + 1] == "(") code.refuse(at, "in C++, a function cannot return an array");
  code.insertAfter(after, code.text({at + 1, after}));
  code.replace({at + 1, after}, "");
}

void rewriteCall(Code& code, size_t at, const Names& functions) {
  if (code.structs().contains(code[at])) {
    code.replace(at + 1, "{");
    code.replace(code.closing(at + 1), "}");
  } else if (!functions.contains(code[at]) && !code.isType(at) && !code.reads(at, {"_"}) &&
             !isListed(code[at], "if else for while do switch case return")) {
    code.replace(at, fmt::format("glm::{}{}", code[at], code[at] == "not" ? "_" : ""));
  }
}

/// Scalar constants are static where they can be, since one may be the size of an array.
void markStaticConstants(Code& code) {
  Names known = {"const", "true", "false"};
  for (const TopLevel& item : code.topLevels()) {
    const Declaration& first = item.declared[0];
    if (first.storage != "const" || !isListed(first.type, kScalarTypes) || first.isArray) continue;
    Names withOwn = known;
    for (const Declaration& each : item.declared) withOwn.insert(each.name);
    bool isStatic = true;
    for (size_t at = item.tokens.first; at < item.tokens.end; ++at) {
      if (code.token(at).isWord() && !withOwn.contains(code[at]) &&
          !isListed(code[at], kScalarTypes))
        isStatic = false;
    }
    if (!isStatic) continue;
    code.replace(item.tokens.first, "static constexpr");
    known = std::move(withOwn);
  }
}

/// `types` gets the names of glm's types that the code uses.
Source withCppSyntax(const Source& source, Names& types) {
  Code code(source);
  Names functions;
  for (const TopLevel& item : code.topLevels()) functions.insert(item.declared[0].name);
  markStaticConstants(code);
  for (size_t at = 0; at < code.size(); ++at) {
    markFloat(code, at);
    if (isPlainType(code[at]) && !isListed(code[at], "float int bool")) types.emplace(code[at]);
    if (isListed(code[at], "in out inout")) code.erase(at);
    // An array is passed as a pointer, and so needs no reference.
    if (isListed(code[at], "out inout") && code[at + 2] != "[" && code[at + 3] != "[")
      code.insertAfter(at + 1, "&");
    if (code.reads(at, {"^^"})) code.replace({at, at + 2}, "!=");
    if (code.isType(at) && code[at + 1] == "[") rewriteArray(code, at);
    if (code.isName(at) && code[at + 1] == "(") rewriteCall(code, at, functions);
    if (code[at] == "." && code[at + 1] == "length" && code[at + 2] == "(") {
      code.insertBefore(code.operandStart(at), "int(std::size(");
      code.replace({at, at + 4}, "))");
    }
  }
  return code.edited();
}

}  // namespace

std::string cppNamespace(const Source& simple, const std::string& name) {
  Names setters;
  Names getters;
  Names types;
  const Source members = withCppSyntax(
      withSwizzlesRead(withSwizzlesSet(withoutWords(simple, kCppWords), setters), getters), types);
  std::string text = fmt::format("namespace {} {{\n\n", name);
  for (const std::string& type : types) text += fmt::format("using glm::{};\n", type);
  for (const char side : {'2', '3', '4'}) {
    if (!types.contains(fmt::format("mat{}", side))) continue;
    text += fmt::format(
        "inline glm::vec{0}& operator*=(glm::vec{0}& v, mat{0} m) {{ return v = v * m; }}\n", side);
  }
  text +=
      "\n// GLSL's swizzles: _yx(v) is v.yx, and _set_yx(v, to) is v.yx = to.\n"
      "template <int N, class V> using Part = glm::vec<N, typename V::value_type>;\n";
  for (const Names* helpers : {&getters, &setters}) {
    for (const std::string& helper : *helpers) text += helper;
  }
  text += "\n// The shader. Each call has a Land of its own, so threads share nothing.\n";
  text += "struct Land {\n";
  for (const char letter : members.text()) {
    if (text.ends_with('\n') && letter != '\n') text += "  ";
    text += letter;
  }
  return text + fmt::format("}};\n\n}}  // namespace {}\n", name);
}

}  // namespace scree
