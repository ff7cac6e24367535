#include "scree/shader/foreign/pass_code.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "scree/base/text.hpp"
#include "scree/shader/expansion.hpp"
#include "scree/shader/glslang.hpp"

namespace scree {
namespace {

/// What one host or another defines. A file gets those that it mentions and does not define.
constexpr auto kHostMacros = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"HW_PERFORMANCE", " 1"},
    {"PLATFORM_LINUX", " 1"},
    {"SHADER_TOY", " 1"},
    {"IMG_SIZE", "(image) vec2(textureSize(image, 0))"},
    {"IMG_NORM_PIXEL", "(image, at) texture2D(image, at)"},
    {"IMG_PIXEL", "(image, at) texture2D(image, (at) / vec2(textureSize(image, 0)))"},
    {"IMG_THIS_PIXEL", "(image) texture2D(image, isf_FragNormCoord)"},
    {"IMG_THIS_NORM_PIXEL", "(image) texture2D(image, isf_FragNormCoord)"},
});

/// The argument of `#version`; empty if there is none.
std::string versionOf(const Source& source) {
  const std::vector<Directive> directives = directivesIn(source.text());
  const auto found = std::ranges::find(directives, "version", &Directive::name);
  return found != directives.end() ? found->argument : "";
}

/// Edits after which glslang takes two habits that browsers allow: a definition with no space after
/// its name, and a macro of one parameter that is given nothing.
std::vector<Edit> browserHabits(const std::vector<Token>& tokens) {
  std::vector<Edit> edits;
  Names unary;
  const auto follows = [&](size_t at, std::string_view word) {
    return at < tokens.size() && tokens[at].text == word;
  };
  for (size_t at = 2; at + 1 < tokens.size(); ++at) {
    if (!follows(at - 2, "#") || !follows(at - 1, "define")) continue;
    const bool takes = follows(at + 1, "(") && tokens[at + 1].offset == tokens[at].end();
    if (!takes) edits.push_back({tokens[at].end(), tokens[at].end(), " "});
    bool pastes = false;
    for (size_t next = at; next < tokens.size() && tokens[next].line == tokens[at].line; ++next)
      pastes = pastes || follows(next, "#");
    if (takes && follows(at + 3, ")") && !follows(at + 2, ")") && !pastes)
      unary.emplace(tokens[at].text);
  }
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    const bool maybeEmpty =
        follows(at + 2, ")") || (tokens[at].inDirective && follows(at + 3, ")"));
    if (maybeEmpty && unary.contains(tokens[at].text) && follows(at + 1, "(") &&
        !follows(at - 1, "define"))
      edits.push_back({tokens[at + 1].end(), tokens[at + 1].end(), " scree_nothing "});
  }
  return edits;
}

/// The lines that glslang's preprocessor gives, one for each of the source's.
std::vector<std::string> expandedLines(const Source& source, const std::string& macro) {
  const std::string& text = source.text();
  const Outline outline = outlineOfText(text);
  const std::vector<std::string> own = macrosIn(text);
  const std::vector<Declaration> declarations = declarationsIn(text);
  Source head("#version 330 core\n#define scree_nothing");
  if (!macro.empty()) head += "#define " + macro;
  for (const auto& [name, definition] : kHostMacros) {
    if (name == "SHADER_TOY" && !outline.words.contains("mainImage")) continue;
    if (outline.words.contains(name) && std::ranges::count(own, name) == 0 &&
        !declares(declarations, name)) {
      head += fmt::format("#define {}{}", name, definition);
    }
  }
  // Only the compiler may define these, so the file's mentions of them get other names.
  const std::string version = versionOf(source);
  const bool web = version.empty() || version.starts_with("100") || version.ends_with("es");
  const int number = isLegacy(source) ? 100 : web ? 300 : desktopVersion(source);
  Renames renames;
  for (const auto& [name, value] : {std::pair{"GL_ES", web ? 1 : 0},
                                    {"GL_OES_standard_derivatives", 1},
                                    {"__VERSION__", number}}) {
    if (value == 0) continue;
    renames[name] = "scree_host_" + replaceAll(name, "__", "");
    head += fmt::format("#define {} {}", renames[name], value);
  }
  std::vector<Edit> cuts = versionCuts(text);
  for (const Directive& directive : directivesIn(text)) {
    // GLSL 3.30 includes the extensions of WebGL 1.
    if (directive.name == "extension" || directive.name == "pragma")
      cuts.push_back({directive.begin, directive.end, ""});
  }
  const std::vector<Token> tokens = tokenize(text);
  std::ranges::copy(browserHabits(tokens), std::back_inserter(cuts));
  // Prose under `#if 0` may leave a quotation open.
  for (const Token& token : tokens) {
    if (token.text == "\"" || token.text == "'") cuts.push_back({token.offset, token.end(), " "});
  }
  const int headLines = head.lineCount();
  checkShaderExpansion(head += renamed(source, renames, std::move(cuts)));
  std::istringstream stream(preprocessed(head));
  std::vector<std::string> lines(headLines + source.lineCount());
  for (std::string& line : lines) std::getline(stream, line);
  return {lines.begin() + headLines, lines.end()};
}

/// Edits the lines whose tokens the preprocessor has changed, and no others.
Source withLines(const Source& source, const std::vector<std::string>& lines) {
  const std::string& text = source.text();
  const std::vector<Token> tokens = tokenize(text);
  std::vector<Edit> edits;
  for (auto first = tokens.begin(), last = first; first != tokens.end(); first = last) {
    last = std::ranges::upper_bound(first, tokens.end(), first->line, {}, &Token::line);
    std::string line;
    for (int at = first->line; at < (last != tokens.end() ? last->line : source.lineCount() + 1);
         ++at)
      line += lines[at - 1] + " ";
    if (std::ranges::equal(tokenize(line), std::span(first, last), {}, &Token::text, &Token::text))
      continue;
    const size_t end = std::prev(last)->end();
    const std::string whole = text.substr(first->offset, text.find('\n', end) - first->offset);
    // A definition explains the numbers that took its place.
    const bool explains = whole.starts_with("#define") && whole.find("/*") == std::string::npos &&
                          trim(line).empty() && !whole.ends_with('\\');
    edits.push_back(
        explains ? Edit{first->offset, first->offset, "// "}
                 : Edit{first->offset, end, replaceAll(std::string(trim(line)), " . ", ".")});
  }
  return source.edited(std::move(edits));
}

/// Shadertoy also offers each channel as a struct, whose members become the older names here.
Source withoutChannelStructs(const Source& code) {
  static const std::map<std::string_view, std::string_view> kMembers = {
      {"sampler", "iChannel#"},
      {"size", "iChannelResolution[#]"},
      {"time", "iChannelTime[#]"},
      {"loaded", "int(iChannelResolution[#].x > 0.0)"}};
  const std::vector<Token> tokens = tokenize(code.text());
  std::vector<Edit> edits;
  for (size_t at = 0; at + 2 < tokens.size(); ++at) {
    const std::string_view name = tokens[at].text;
    if (name.size() != 4 || !name.starts_with("iCh") || name[3] < '0' || name[3] > '3') continue;
    const auto member = kMembers.find(tokens[at + 2].text);
    if (tokens[at + 1].text != "." || member == kMembers.end()) return code;  // the file's own name
    edits.push_back({tokens[at].offset, tokens[at + 2].end(),
                     replaceAll(std::string(member->second), "#", name.substr(3))});
  }
  return code.edited(std::move(edits));
}

Source expanded(const Source& source, const std::string& macro) {
  return withoutChannelStructs(withLines(source, expandedLines(source, macro)));
}

}  // namespace

int desktopVersion(const Source& source) {
  constexpr int kFloor = 330;
  constexpr int kWithAllOfEs31 = 430;
  const std::string version = versionOf(source);
  const int number = static_cast<int>(parseNumber(version.substr(0, 3)).value_or(kFloor));
  if (version.ends_with("es")) return number > 300 ? kWithAllOfEs31 : kFloor;
  return std::max(number, kFloor);
}

bool isLegacy(const Source& source) {
  const Outline outline = outlineOfText(source.text());
  if (std::ranges::count(declarationsIn(source.text()), "out", &Declaration::storage) > 0)
    return false;
  if (const std::string version = versionOf(source); !version.empty())
    return parseNumber(version.substr(0, 3)).value_or(100) < 130;
  return !outline.words.contains("mainImage") || outline.words.contains("gl_FragColor");
}

Source resolved(const Source& source, const std::string& macro) {
  Source code = expanded(source, macro);
  const Names functions = outlineOfText(code.text()).functions;
  if (functions.contains("void main") || functions.contains("void mainImage") ||
      std::ranges::count(macrosIn(source.text()), "mainImage") == 0) {
    return code;
  }
  // Short shaders make the host's own call expand into their code.
  Source called = source;
  called +=
      "void scree_entry(out vec4 scree_out, vec2 scree_in) { mainImage(scree_out, scree_in); }";
  return renamed(expanded(called, macro), {{"scree_entry", "mainImage"}}, {});
}

}  // namespace scree
