#include "desktop_names.hpp"

#include <algorithm>
#include <array>

#include "scree/base/text.hpp"

namespace scree {
namespace {

// Reserved by some drivers even in 3.30, and of no use in a fragment shader of that version.
constexpr std::string_view kDriverKeywords = "sample patch buffer shared resource char";
// Free in GLSL ES 1.00 and 1.20.
constexpr std::string_view kLaterKeywords =
    "smooth flat layout centroid noperspective common active filter partition";
// Either a keyword or a name, since a desktop driver lets an old shader use what is new.
constexpr std::string_view kDoubtfulKeywords =
    "uint uvec2 uvec3 uvec4 case packed row_major column_major precise subroutine coherent "
    "restrict "
    "readonly writeonly atomic_uint mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 "
    "image1D image2D image3D imageCube imageBuffer samplerBuffer";

/// The built-in functions of GLSL ES 1.00. A form's `g` is a float or any vector, and `f` a float.
struct Family {
  std::string_view names;
  std::string_view forms;  // the result, a colon and the parameters
};
constexpr auto kBuiltIns = std::to_array<Family>({
    {"radians degrees sin cos tan asin acos exp log exp2 log2 sqrt inversesqrt abs sign floor ceil "
     "fract normalize",
     "g:g"},
    {"length", "f:g"},
    {"atan", "g:g g:gg"},
    {"pow reflect", "g:gg"},
    {"mod min max", "g:gg g:gf"},
    {"step", "g:gg g:fg"},
    {"distance dot", "f:gg"},
    {"cross", "c:cc"},
    {"clamp", "g:ggg g:gff"},
    {"mix", "g:ggg g:ggf"},
    {"smoothstep", "g:ggg g:ffg"},
    {"faceforward", "g:ggg"},
    {"refract", "g:ggf"},
});

/// Of the call or the definition whose name is at `at`.
size_t argumentCount(std::span<const Token> tokens, size_t at) {
  size_t count = 1;
  for (at = findOutside(tokens, at + 2, {",", ")"}); at < tokens.size() && tokens[at].text == ",";
       at = findOutside(tokens, at + 1, {",", ")"})) {
    ++count;
  }
  return count;
}

/// Those forms of a built-in function, with so many parameters, that the pass does not define.
std::string forwarders(const ShaderPass& pass, const std::string& name, const std::string& renamed,
                       const Family& family, size_t count) {
  Names lines;
  for (const std::string& form : split(family.forms, ' ')) {
    if (form.size() - 2 != count) continue;
    for (const char* generic : {"float", "vec2", "vec3", "vec4"}) {
      const auto typeOf = [&](char mark) {
        return mark == 'g' ? generic : mark == 'c' ? "vec3" : "float";
      };
      std::vector<std::string> types(count);
      std::vector<std::string> parameters(count);
      std::vector<std::string> arguments(count);
      for (size_t i = 0; i < count; ++i) {
        types[i] = typeOf(form[i + 2]);
        arguments[i] = std::string(1, "xyz"[i]);
        parameters[i] = types[i] + " " + arguments[i];
      }
      const std::string signature = fmt::format(" {}({})", name, join(types, ","));
      const auto isOwn = [&](const std::string& each) { return each.ends_with(signature); };
      if (std::ranges::any_of(pass.outline.functions, isOwn)) continue;
      lines.insert(fmt::format("{} {}({}) {{ return {}({}); }}\n", typeOf(form[0]), renamed,
                               join(parameters, ", "), name, join(arguments, ", ")));
    }
  }
  return join({lines.begin(), lines.end()}, "");
}

}  // namespace

Renames clashingKeywords(const ShaderPass& pass, const std::string& prefix) {
  Renames renames;
  for (const std::string& word : split(kDriverKeywords, ' ')) renames[word] = prefix + word;
  for (const std::string& word : split(pass.legacy ? kLaterKeywords : "", ' '))
    renames[word] = prefix + word;
  const std::vector<std::string> doubtful = split(kDoubtfulKeywords, ' ');
  const std::vector<Token> tokens = tokenize(pass.code.text());
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    const std::string word(tokens[at].text);
    if (std::ranges::count(doubtful, word) == 0) continue;
    const std::string_view before = tokens[at - 1].text;
    const std::string_view after = tokens[at + 1].text;
    if (isPlainType(before) || before == "void" || before == "struct" || after == "=" ||
        (before == "," && after == ";")) {
      renames[word] = prefix + word;
    }
  }
  return renames;
}

Source withDesktopNames(const ShaderPass& pass, const std::string& prefix) {
  const std::vector<Token> tokens = tokenize(pass.code.text());
  Renames renames = clashingKeywords(pass, prefix);
  std::vector<Edit> edits;
  for (const Token& token : tokens) {
    if (const auto found = renames.find(token.text); found != renames.end())
      edits.push_back({token.offset, token.end(), found->second});
  }
  std::string overloads;
  for (const Family& family : kBuiltIns) {
    for (const std::string& name : split(family.names, ' ')) {
      std::set<size_t> counts;
      for (const Declaration& each : pass.declarations) {
        if (each.name != name || each.what != Declaration::What::Function) continue;
        const auto start = std::ranges::lower_bound(tokens, each.begin, {}, &Token::offset);
        counts.insert(argumentCount(
            tokens, std::ranges::find(start, tokens.end(), name, &Token::text) - tokens.begin()));
      }
      if (counts.empty()) continue;
      const std::string& renamed = renames[name] = prefix + name;
      for (const size_t count : counts) overloads += forwarders(pass, name, renamed, family, count);
      for (size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (tokens[at].text == name && tokens[at + 1].text == "(" &&
            counts.contains(argumentCount(tokens, at))) {
          edits.push_back({tokens[at].offset, tokens[at].end(), renamed});
        }
      }
    }
  }
  Source source(overloads);
  for (const auto& [from, to] : renames) source.authorsNames[to] = from;
  return source += pass.code.edited(std::move(edits));
}

}  // namespace scree
