#include "scree/codegen/foreign.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/dialects.hpp"
#include "scree/shader/initialisers.hpp"

namespace scree {
namespace {

// Free names in GLSL ES 1.00 and 1.20 that are keywords in 3.30.
constexpr std::array kLaterKeywords = {"smooth", "flat",   "layout", "centroid", "noperspective",
                                       "common", "active", "filter", "partition"};
// Reserved by some drivers even in 3.30, and of no use in a fragment shader of that version.
constexpr std::array kDriverKeywords = {"sample", "patch", "buffer", "shared", "resource"};
// Functions that older shaders write for themselves, and that 3.30 or its extensions have.
constexpr std::array kLaterFunctions = {
    "round", "roundEven", "trunc",  "sinh",   "cosh",    "tanh",      "asinh",       "acosh",
    "atanh", "modf",      "isnan",  "isinf",  "inverse", "transpose", "determinant", "outerProduct",
    "fma",   "noise1",    "noise2", "noise3", "noise4",  "texture"};

// GLSL ES 3.00 has packHalf2x16 and its kin.
constexpr std::string_view kVersion =
    "#version 330 core\n#extension GL_ARB_shading_language_packing : enable\n";

/// Rewrites one shader. `@` in generated text stands for the engine's prefix.
class Translator {
public:
  Translator(const Layer& layer, bool portable)
      : layer_(layer),
        shader_(*layer.shader),
        portable_(portable),
        prefix_(enginePrefix(shader_)) {}

  Source run() {
    readDirectives();
    renameBuiltIns();
    for (const Declaration& declaration : shader_.declarations) translate(declaration);
    for (const HostInput& input : hostInputs()) {
      const bool hostDeclares = !input.type.empty() && shader_.outline.words.contains(input.name);
      if (hostDeclares && !declared(input.name)) supply(input, input.type);
    }
    for (const Param& param : shader_.params) {
      if (!inFile(param.uniform)) head_ += control(param) + "\n";
    }
    const std::string& text = shader_.source.text();
    Deferred deferred = portable_ ? deferInitialisers(shader_, renames_, prefix_) : Deferred();
    for (const auto& more : {deferred.edits, mainMarks(), zeroingEdits(text)}) {
      edits_.insert(edits_.end(), more.begin(), more.end());
    }

    Source source(prefixed("vec4 @colour = vec4(0.0);\n" + head_));
    source += scree::renamed(shader_.source, renames_, std::move(edits_));
    source += undefinitions();
    return source += prefixed(replaceAll(std::string(embedded("shaders/lib/entry.glsl")),
                                         "@inputs;", inputs_ + deferred.calls));
  }

private:
  std::string prefixed(std::string text) const { return replaceAll(std::move(text), "@", prefix_); }
  void rename(std::string_view word) { renames_[std::string(word)] = prefix_ + std::string(word); }

  std::string renamed(const std::string& word) const {
    return renames_.contains(word) ? renames_.at(word) : word;
  }
  bool inFile(std::string_view name) const {
    return std::ranges::count(shader_.declarations, name, &Declaration::name) > 0;
  }
  const Param* paramFor(std::string_view name) const {
    const auto found = std::ranges::find(shader_.params, name, &Param::uniform);
    return found != shader_.params.end() ? &*found : nullptr;
  }
  bool declared(std::string_view name) const { return inFile(name) || paramFor(name) != nullptr; }

  /// A file with both entry points often hides its `main` behind an #if.
  std::vector<Edit> mainMarks() const {
    const std::string mark = prefixed("\n#define @HAS_MAIN\n");
    if (!shader_.outline.words.contains("mainImage")) return {{0, 0, mark}};
    std::vector<Edit> marks;
    const std::vector<Token> tokens = tokenize(shader_.source.text());
    for (size_t at = 1; at < tokens.size(); ++at) {
      const Token& type = tokens[at - 1];
      if (type.text == "void" && tokens[at].text == "main" && !type.inDirective)
        marks.push_back({type.offset, type.offset, mark});
    }
    return marks;
  }

  /// The file's macros must not reach the code after it, unless its entry point is one of them.
  std::string undefinitions() const {
    if (!shader_.defines("void main") && !shader_.defines("void mainImage")) return "";
    std::string lines;
    for (const std::string& macro : macrosIn(shader_.source.text())) {
      if (!macro.starts_with("GL_")) lines += "#undef " + renamed(macro) + "\n";
    }
    return lines;
  }

  void readDirectives() {
    legacy_ = !shader_.defines("void mainImage") || shader_.outline.words.contains("gl_FragColor");
    for (const Directive& directive : directivesIn(shader_.source.text())) {
      if (directive.name == "version") {
        legacy_ = parseNumber(directive.argument.substr(0, 3)).value_or(100) < 130;
      }
      // Scree has its own version and line map, and 3.30 includes the extensions of WebGL 1.
      if (directive.name == "version" || directive.name == "line" ||
          directive.name == "extension") {
        edits_.push_back({directive.begin, directive.end, ""});
      }
    }
    legacy_ =
        legacy_ && std::ranges::count(shader_.declarations, "out", &Declaration::storage) == 0;
  }

  void renameBuiltIns() {
    renames_ = {{"gl_FragCoord", prefixed("@pixel")},
                {"gl_FragColor", prefixed("@colour")},
                {"texture2D", "texture"},
                {"textureCube", "texture"},
                {"texture2DLodEXT", "textureLod"},
                {"texture2DLod", "textureLod"}};
    rename("main");
    rename("mainImage");
    for (const char* word : kDriverKeywords) rename(word);
    for (const char* word : kLaterKeywords) {
      if (legacy_) rename(word);
    }
    // In a newer dialect the file's function overloads the built-in one, and must keep its name.
    for (const char* word : kLaterFunctions) {
      if ((legacy_ || std::string_view(word).starts_with("noise")) && inFile(word)) rename(word);
    }
    const auto predefine = [&](const char* macro, int value) {
      if (!shader_.outline.words.contains(macro)) return;
      const std::string name = replaceAll(macro, "__", "");
      renames_[macro] = prefix_ + name;
      head_ += fmt::format("#define @{} {}\n", name, value);
    };
    predefine("GL_OES_standard_derivatives", 1);
    if (legacy_) predefine("__VERSION__", 100);
    if (std::ranges::count(macrosIn(shader_.source.text()), "HW_PERFORMANCE") == 0)
      predefine("HW_PERFORMANCE", 1);
    // The file's own `iTime` must not hide that of the host that runs the portable source.
    for (const HostInput& input : hostInputs()) {
      if (!input.value.empty())
        renames_[std::string(input.name)] = fmt::format("{}host_{}", prefix_, input.name);
    }
    const std::vector<Token> tokens = tokenize(shader_.source.text());
    for (size_t at = 0; at + 3 < tokens.size(); ++at) {
      if (tokens[at].text != "gl_FragData") continue;
      edits_.push_back({tokens[at].offset, tokens[at + 3].end(), prefixed("@colour")});
    }
  }

  std::string control(const Param& param) {
    const std::string name = renamed(param.uniform);
    if (portable_) {
      return fmt::format("const {} {} = {};", param.glslType, name,
                         param.literal(layer_.value(param)));
    }
    // The uniform has a name of the engine's, which cannot be a keyword; the file sees a copy.
    return prefixed(fmt::format("uniform {0} @control{1}; {0} {2} = @control{1};", param.glslType,
                                &param - shader_.params.data(), name));
  }

  void supply(const HostInput& input, std::string_view type) {
    if (!supplied_.insert(input.name).second) return;
    if (input.value.empty()) {
      head_ += fmt::format("uniform {} {};\n", type, input.name);
      return;
    }
    std::string& name = renames_[std::string(input.name)];
    if (input.value == "@palette") return void(name = prefixed("@palette"));
    // Files initialise their own globals from these, which only desktop GLSL allows.
    const std::string assignment = fmt::format("{} = {}({});\n", name, type, input.value);
    head_ +=
        portable_ ? fmt::format("{} {};\n", type, name) : fmt::format("{} {}", type, assignment);
    if (portable_) inputs_ += assignment + "  ";
  }

  /// What takes the place of a variable's declaration; none to leave it as it is.
  std::optional<std::string> replacement(const Declaration& d) {
    const HostInput* input = hostInput(d.name);
    const bool varying = d.storage == "varying" || d.storage == "in";
    if (d.storage == "out") {
      const std::string result = d.type == "vec3" ? fmt::format("vec4({}, 1.0)", d.name) : d.name;
      return prefixed(
          fmt::format("{0} {1} = {0}(0.0);\n#define @RESULT {2}\n", d.type, d.name, result));
    }
    if (d.storage != "uniform" && !varying) return std::nullopt;
    if (const Param* param = paramFor(d.name)) return control(*param);
    if (input != nullptr && !input->value.empty()) {
      supply(*input, d.type);
      return "";
    }
    if (varying) {
      // As a uniform that nothing feeds, it is refused by name if the picture depends on it.
      return fmt::format("uniform {} {};", d.type, d.name);
    }
    if (!d.initialiser.empty() && !d.isArray)
      return fmt::format("{} {} = {};", d.type, d.name, d.initialiser);
    return d.isArray ? std::nullopt : std::optional(fmt::format("uniform {} {};", d.type, d.name));
  }

  void translate(const Declaration& d) {
    if (d.what != Declaration::What::Variable) return;
    const std::optional<std::string> text = replacement(d);
    if (!text) return;
    if (!edits_.empty() && edits_.back().begin == d.begin) {
      edits_.back().text += *text;  // another name in the same statement
    } else {
      edits_.push_back({d.begin, d.end, *text});
    }
  }

  const Layer& layer_;
  const Shader& shader_;
  bool portable_;
  std::string prefix_;
  bool legacy_ = false;
  Renames renames_;
  std::set<std::string_view> supplied_;
  std::vector<Edit> edits_;
  std::string head_;    // declarations above the file
  std::string inputs_;  // assignments before its entry point
};

}  // namespace

std::string enginePrefix(const Shader& shader) {
  std::string prefix = "scree_";
  for (int number = 2; shader.source.text().find(prefix) != std::string::npos; ++number) {
    prefix = fmt::format("scree{}_", number);
  }
  return prefix;
}

Source foreignSource(const Layer& picture, bool portable) {
  return Translator(picture, portable).run();
}

Recipe pictureRecipe(const Layer& picture) {
  const auto source = [picture] {
    const std::string stage = replaceAll(std::string(embedded("shaders/stages/picture.glsl")), "@",
                                         enginePrefix(*picture.shader));
    return (Source(kVersion) += stage) += foreignSource(picture, false);
  };
  return {fmt::format("picture {:x}", picture.shader.hash()), source, false,
          picture.shader->path.string()};
}

}  // namespace scree
