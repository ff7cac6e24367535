#include "scree/codegen/foreign/pass_source.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "../portability.hpp"
#include "desktop_names.hpp"
#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/foreign/dialects.hpp"
#include "scree/shader/foreign/initialisers.hpp"

namespace scree {
namespace {

// Functions that older shaders write for themselves, and that 3.30 or its extensions have.
constexpr std::array kLaterFunctions = {
    "round", "roundEven", "trunc",  "sinh",   "cosh",    "tanh",      "asinh",       "acosh",
    "atanh", "modf",      "isnan",  "isinf",  "inverse", "transpose", "determinant", "outerProduct",
    "fma",   "noise1",    "noise2", "noise3", "noise4",  "texture"};

constexpr std::array kChannelArrays = {"iChannelResolution", "iChannelTime"};

/// Rewrites one pass. `@` in generated text stands for the engine's prefix.
class Translator {
public:
  Translator(const Layer& layer, const ShaderPass& pass, bool portable)
      : layer_(layer),
        params_(layer.shader->params),
        pass_(pass),
        portable_(portable),
        prefix_(enginePrefix(*layer.shader)),
        keywords_(clashingKeywords(pass, prefix_)),
        code_(withDesktopNames(pass, prefix_)),
        declarations_(declarationsIn(code_.text())) {}

  Source run() {
    renameBuiltIns();
    for (const Channel& channel : pass_.channels) {
      if (!portable_) renames_[channel.sampler] = samplerName(*layer_.shader, channel);
      head_ += fmt::format("uniform highp {} {};\n", channel.type, renamed(channel.sampler));
    }
    for (const Declaration& declaration : declarations_) translate(declaration);
    supplyUndeclared();
    const Initialisers zeroed = zeroVariables(code_.text(), renames_, prefix_);
    const Initialisers deferred =
        portable_ ? deferInitialisers(declarations_, renames_, prefix_) : Initialisers();
    for (const auto& more : {deferred.edits, zeroed.edits})
      edits_.insert(edits_.end(), more.begin(), more.end());

    Source source(prefixed("vec4 @colour = vec4(0.0);\n" + head_));
    source += scree::renamed(code_, renames_, std::move(edits_));
    const bool hasMain = pass_.outline.functions.contains("void main");
    return source += prefixed(fmt::format("\nvec4 @picture() {{\n  {}{}{}{};\n  return {};\n}}\n",
                                          inputs_, zeroed.calls, deferred.calls,
                                          hasMain ? "@main()" : "@mainImage(@colour, @pixel.xy)",
                                          hasMain ? result_ : "@colour"));
  }

private:
  std::string prefixed(std::string text) const { return replaceAll(std::move(text), "@", prefix_); }
  void rename(std::string_view word) { renames_[std::string(word)] = prefix_ + std::string(word); }

  std::string renamed(const std::string& word) const {
    return keywords_.contains(word)  ? keywords_.at(word)
           : renames_.contains(word) ? renames_.at(word)
                                     : word;
  }
  /// These two take an author's name, or what has become of it as a keyword.
  bool inFile(std::string_view name) const {
    return declares(declarations_, name) || declares(pass_.declarations, name);
  }
  const Param* paramFor(std::string_view name) const {
    const auto found = std::ranges::find_if(params_, [&](const Param& param) {
      return !param.idle && (param.uniform == name || renamed(param.uniform) == name);
    });
    return found != params_.end() ? &*found : nullptr;
  }
  bool mentions(std::string_view word) const { return pass_.outline.words.contains(word); }

  void renameBuiltIns() {
    renames_ = {{"gl_FragCoord", prefixed("@pixel")}, {"gl_FragColor", prefixed("@colour")}};
    for (const auto& [old, current] : {std::pair{"texture2D", "texture"},
                                       {"textureCube", "texture"},
                                       {"texture2DLodEXT", "textureLod"},
                                       {"texture2DLod", "textureLod"},
                                       {"textureCubeLodEXT", "textureLod"},
                                       {"texture2DGradEXT", "textureGrad"},
                                       {"texture2DProj", "textureProj"}}) {
      renames_[old] = inFile(old) ? prefix_ + old : current;
    }
    rename("main");
    rename("mainImage");
    // In a newer dialect the file's function overloads the built-in one, and must keep its name.
    for (const char* word : kLaterFunctions) {
      if ((pass_.legacy || std::string_view(word).starts_with("noise")) && inFile(word))
        rename(word);
    }
    // The file's own `iTime` must not hide that of the host that runs the portable source.
    for (const HostInput& input : hostInputs())
      renames_[std::string(input.name)] = fmt::format("{}host_{}", prefix_, input.name);
    for (const char* array : kChannelArrays) rename(array);
    const std::vector<Token> tokens = tokenize(code_.text());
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
                                &param - params_.data(), name));
  }

  /// Files initialise their own globals from these, which only desktop GLSL allows.
  void supply(const std::string& name, std::string_view type, std::string_view value) {
    if (!supplied_.insert(name).second) return;
    if (value == "@palette") return void(renames_[name] = prefixed("@palette"));
    const std::string assignment = fmt::format("{} = {}({});\n", renamed(name), type, value);
    head_ += portable_ ? fmt::format("{} {};\n", type, renamed(name))
                       : fmt::format("{} {}", type, assignment);
    if (portable_) inputs_ += assignment + "  ";
  }

  /// As a vec3.
  std::string sizeOf(const std::string& sampler) const {
    const auto channel = std::ranges::find(pass_.channels, sampler, &Channel::sampler);
    if (channel == pass_.channels.end()) return "vec3(0.0)";
    return fmt::format(channel->type == "sampler3D" ? fmt::runtime("vec3(textureSize({}, 0))")
                                                    : fmt::runtime("vec3(textureSize({}, 0), 1)"),
                       renamed(sampler));
  }

  /// An element of iChannelResolution, which is 0 while the channel is empty.
  std::string resolutionOf(const std::string& sampler) {
    const auto channel = std::ranges::find(pass_.channels, sampler, &Channel::sampler);
    if (channel == pass_.channels.end() || (portable_ && channel->isEmpty())) return "vec3(0.0)";
    if (portable_) return sizeOf(sampler);
    const std::string filled = filledName(*layer_.shader, *channel);
    head_ += fmt::format("uniform float {};\n", filled);
    return fmt::format("{} * {}", filled, sizeOf(sampler));
  }

  /// What the host declares for its shaders.
  void supplyUndeclared() {
    const auto wanted = [&](std::string_view name) { return mentions(name) && !inFile(name); };
    for (const HostInput& input : hostInputs()) {
      if (!input.type.empty() && wanted(input.name) && paramFor(input.name) == nullptr)
        supply(std::string(input.name), input.type, input.value);
    }
    for (const char* array : kChannelArrays) {
      if (wanted(array)) supplyChannelArray(array);
    }
    if (wanted("st_assert")) {
      rename("st_assert");
      head_ +=
          prefixed("void @st_assert(bool holds) {}\nvoid @st_assert(bool holds, int colour) {}\n");
    }
    for (const Channel& channel : pass_.channels) {  // ISF's
      const std::string stem = "_" + channel.sampler;
      const std::string size = fmt::format("vec2({})", sizeOf(channel.sampler));
      if (wanted(stem + "_imgSize")) supply(stem + "_imgSize", "vec2", size);
      if (wanted(stem + "_imgRect")) supply(stem + "_imgRect", "vec4", "0.0, 0.0, " + size);
      if (wanted(stem + "_flip")) supply(stem + "_flip", "bool", "false");
    }
    for (const Param& param : params_) {
      if (!param.idle && wanted(param.uniform)) head_ += control(param) + "\n";
    }
  }

  void supplyChannelArray(const std::string& name) {
    if (supplied_.contains(name)) return;
    const bool sizes = name == kChannelArrays[0];
    std::vector<std::string> values(4);  // and up to 10 in the VS Code extension
    for (const Channel& channel : pass_.channels) {
      if (isNumberedChannel(channel.sampler))
        values.resize(std::clamp<size_t>(channel.sampler.back() - '0' + 1, values.size(), 10));
    }
    // Only sound and video have a time, and Scree plays neither.
    for (size_t slot = 0; slot < values.size(); ++slot)
      values[slot] = sizes ? resolutionOf(fmt::format("iChannel{}", slot)) : "0.0";
    supply(name, fmt::format("{}[{}]", sizes ? "vec3" : "float", values.size()),
           join(values, ", "));
  }

  /// What takes the place of a variable's declaration; none to leave it as it is.
  std::optional<std::string> replacement(const Declaration& d) {
    const HostInput* input = hostInput(d.name);
    const bool varying = d.storage == "varying" || d.storage == "in";
    if (d.storage == "out") {
      result_ = fmt::format(
          d.type == "vec3" ? fmt::runtime("vec4({}, 1.0)") : fmt::runtime("vec4({})"), d.name);
      return fmt::format("{0} {1} = {0}(0.0);", d.type, d.name);
    }
    if (d.storage != "uniform" && !varying) return std::nullopt;
    if (const Param* param = paramFor(d.name)) return control(*param);
    if (d.type.starts_with("sampler") && !d.isArray) return "";  // a channel, or else unread
    if (input != nullptr) {
      supply(d.name, d.type, input->value);
    } else if (const auto sampler = measuredSampler(d.name, declarations_)) {
      supply(d.name, d.type, sizeOf(*sampler));
    } else if (std::ranges::count(kChannelArrays, d.name) > 0) {
      supplyChannelArray(d.name);
    }
    if (supplied_.contains(d.name)) return "";
    if (varying) {
      // As a uniform that nothing feeds, it is refused by name if the picture depends on it.
      const std::string_view text = std::string_view(code_.text()).substr(0, d.end);
      const size_t open = d.isArray ? text.find('[', d.begin) : text.size();
      return fmt::format("uniform {} {}{};", d.type, d.name,
                         text.substr(open, text.find(']', open) + 1 - open));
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
  const std::vector<Param>& params_;
  const ShaderPass& pass_;
  bool portable_;
  std::string prefix_;
  Renames keywords_;
  Source code_;
  std::vector<Declaration> declarations_;
  Renames renames_;
  Names supplied_;
  std::vector<Edit> edits_;
  std::string head_;    // declarations above the file
  std::string inputs_;  // assignments before its entry point
  std::string result_ = "@colour";
};

}  // namespace

std::string enginePrefix(const Shader& shader) {
  std::string prefix = "scree_";
  const auto isUsed = [&](const ShaderPass& pass) {
    const auto next = pass.outline.words.lower_bound(prefix);
    return next != pass.outline.words.end() && next->starts_with(prefix);
  };
  for (int number = 2; std::ranges::any_of(shader.project.passes, isUsed); ++number)
    prefix = fmt::format("scree{}_", number);
  return prefix;
}

Source foreignSource(const Layer& picture, const ShaderPass& pass, bool portable) {
  return Translator(picture, pass, portable).run();
}

std::string samplerName(const Shader& shader, const Channel& channel) {
  return enginePrefix(shader) + "channel_" + channel.sampler;
}

std::string filledName(const Shader& shader, const Channel& channel) {
  return enginePrefix(shader) + "filled_" + channel.sampler;
}

Recipe passRecipe(const Layer& picture, size_t index, int newestGlsl) {
  const auto source = [picture, index, newestGlsl] {
    const std::vector<ShaderPass>& passes = picture.shader->project.passes;
    const std::string stage =
        fmt::format("const bool @IS_BUFFER = {};\n{}", index + 1 < passes.size(),
                    embedded("shaders/engine/foreign/picture.glsl"));
    const std::string prefix = enginePrefix(*picture.shader);
    Source whole(fmt::format("#version {} core", std::min(passes.at(index).version, newestGlsl)));
    whole += replaceAll(stage, "@", prefix);
    whole += withPackingFunctions(foreignSource(picture, passes.at(index), false), prefix);
    return forDriver(whole);
  };
  return {.key = fmt::format("picture {:x} {}", picture.shader.hash(), index),
          .source = source,
          .blame = picture.shader->path.string(),
          .foreign = true};
}

}  // namespace scree
