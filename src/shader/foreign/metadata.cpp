#include "scree/shader/foreign/metadata.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <glm/common.hpp>

#include "scree/base/error.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/annotations.hpp"

namespace scree {
namespace {

/// The first comment above the code that holds a JSON object after `mark`.
Json headerJson(const Shader& shader, std::string_view mark) {
  const std::string_view text = shader.source.text();
  const std::string_view head =
      text.substr(0, shader.declarations.empty() ? text.size() : shader.declarations[0].begin);
  for (size_t open = head.find("/*"); open != std::string_view::npos;) {
    const size_t close = head.find("*/", open + 2);
    if (close == std::string_view::npos) break;
    std::string_view body = trim(head.substr(open + 2, close - open - 2));
    const bool marked = body.starts_with(mark);
    if (marked) body = trim(body.substr(mark.size()));
    // Code that was commented out can start with a brace too, but not with a quoted key.
    if (marked && body.starts_with('{') && trim(body.substr(1)).starts_with('"')) {
      const auto line = std::count(text.data(), body.data(), '\n') + 1;
      return parseJson(body, shader.path.string(), static_cast<int>(line));
    }
    open = head.find("/*", close + 2);
  }
  return {};
}

/// The least or the greatest of a number or an array of numbers.
std::optional<double> bound(const Json& json, double sign) {
  std::optional<double> best;
  for (const std::string& piece : split(plainText(json), ',')) {
    const auto number = parseNumber(piece);
    if (number && (!best || *number * sign > *best * sign)) best = number;
  }
  return best;
}

/// The keys that shader.gallery and ISF have in common, but for their letter case.
void applyEntry(Param& param, const Json& entry) {
  if (member(entry, "label").is_string()) param.label = plainText(member(entry, "label"));
  if (member(entry, "effect").is_string()) param.help = plainText(member(entry, "effect"));
  const Json& initial = member(entry, "default");
  if (param.size > 2 && plainText(initial).starts_with('#')) param.type = ParamType::Colour;
  if (param.type == ParamType::Colour) stateRange(param, 0, 1);
  if (initial.is_boolean() || (initial.is_number() && param.type == ParamType::Bool)) {
    param.initial.x = initial == true || (initial.is_number() && initial != 0) ? 1 : 0;
  } else if (!initial.is_null()) {
    const bool lacksAlpha = param.size == 4 && initial.size() == 3;
    param.initial = param.parse(plainText(initial) + (lacksAlpha ? ",1" : ""));
  }
  const auto min = bound(member(entry, "min"), -1);
  const auto max = bound(member(entry, "max"), 1);
  if (min && max && param.type != ParamType::Bool && param.choices.empty()) {
    if (initial.is_null()) param.initial = glm::clamp(param.initial, *min, std::max(*min, *max));
    for (int i = param.size; i < 4; ++i) param.initial[i] = 0;
    stateRange(param, *min, *max);
  } else if (!initial.is_null() || param.choices.empty()) {
    guessRange(param);
    if (!param.guessedRange) return;
    if (min && *min < param.max) param.min = std::max(*min, -limits::kNumber);
    if (max && *max > param.min) param.max = std::min(*max, limits::kNumber);
  }
}

/// The values with which the effect `grade` does about what the gallery's three controls of tone
/// do. Empty if those are all at 1, which changes nothing.
std::map<std::string, double> gradeFor(const Json& post) {
  constexpr double kGamma = 2.2;      // the gallery's exposure multiplies display-encoded colour
  constexpr double kSlopeGain = 0.5;  // what the full S curve adds to the slope at mid-grey
  const auto factor = [&](const char* key) {
    return std::max(parseNumber(plainText(member(post, key))).value_or(1), 0.0);
  };
  if (factor("exposure") == 1 && factor("contrast") == 1 && factor("saturation") == 1) return {};
  return {{"exposure", kGamma * std::log2(std::max(factor("exposure"), 1e-6))},
          {"contrast", (factor("contrast") - 1) / kSlopeGain},
          {"saturation", factor("saturation")},
          {"split", 0}};
}

void readGalleryPost(Shader& shader, const Json& post) {
  static const std::map<std::string, std::string> kOwnNames = {
      {"dreamwave", "bloom"}, {"riso", "halftone"}, {"pixel", "pixelate"}};
  if (!post.is_object()) return void(shader.effects = split(plainText(post), ','));
  for (auto item = post.begin(); item != post.end(); ++item) {
    const std::string key = lowerCase(item.key());
    if (key == "exposure" || key == "contrast" || key == "saturation") continue;
    std::string name = key == "preset" ? plainText(*item) : item.key();
    if (kOwnNames.contains(name)) name = kOwnNames.at(name);
    if (*item != false && *item != 0 && std::ranges::count(shader.effects, name) == 0)
      shader.effects.push_back(name);
  }
  shader.grade = gradeFor(post);
}

void readGallery(Shader& shader, const Json& meta) {
  for (const Json& entry : member(meta, "params")) {
    const Param* known = shader.param(plainText(member(entry, "uniform")));
    if (known != nullptr) applyEntry(shader.params[known - shader.params.data()], entry);
  }
  shader.description = plainText(member(meta, "name"));
  shader.palette = plainText(member(meta, "defaultPalette"));
  readGalleryPost(shader, member(meta, "post"));
}

void readIsfChoices(Param& param, const Json& input) {
  const Json& labels = member(input, "labels");
  for (const Json& value : member(input, "values")) {
    const size_t index = param.choices.size();
    const Json& label = labels.is_array() && index < labels.size() ? labels[index] : value;
    const double code = param.parse(plainText(value)).x;
    param.choices.push_back(
        {plainText(label), static_cast<int>(std::clamp(code, -limits::kNumber, limits::kNumber))});
  }
  if (param.choices.empty()) return;
  param.type = ParamType::Choice;
  const auto [least, most] = std::ranges::minmax(param.choices, {}, &Choice::code);
  param.initial.x = param.choices[0].code;
  stateRange(param, least.code, most.code);
}

void readIsf(Shader& shader, const Json& header) {
  static const std::map<std::string, std::string> kTypes = {
      {"float", "float"}, {"bool", "bool"},  {"event", "bool"},
      {"long", "int"},    {"color", "vec4"}, {"point2d", "vec2"}};
  shader.description = plainText(member(header, "description"));
  for (const Json& input : member(header, "inputs")) {
    const std::string name = plainText(member(input, "name"));
    const std::string type = lowerCase(plainText(member(input, "type")));
    const std::vector<Token> tokens = tokenize(name);
    if (tokens.size() != 1 || tokens[0].text != name || !tokens[0].isWord()) {
      throw Error("the input '{}' needs a NAME that is a GLSL name", excerpt(name));
    }
    if (!kTypes.contains(type)) {
      if (type == "image" || type.starts_with("audio") || !shader.outline.words.contains(name))
        continue;
      throw Error("the input '{}' has the type '{}', which Scree lacks", name, excerpt(type));
    }
    if (std::ranges::count(shader.params, name, &Param::uniform) > 0) continue;
    if (std::ssize(shader.params) == limits::kControls) {
      throw Error("more controls than the limit of {}", limits::kControls);
    }
    Param param = *plainControl(kTypes.at(type), name);
    if (type == "color") param.type = ParamType::Colour;
    if (type == "long") readIsfChoices(param, input);
    applyEntry(param, input);
    shader.params.push_back(param);
  }
}

}  // namespace

Warnings metadataFaults(std::string_view text, const std::string& name) {
  Json meta;
  try {
    meta = parseJson(text, name);
  } catch (const Error& error) {
    return {error.what()};
  }
  const auto fault = [&](const Json& value, const char* rule) {
    const int line = lineOf(value, meta, text);
    return Warnings{fmt::format("{}{}: {}, not {}", name, line > 0 ? fmt::format(":{}", line) : "",
                                rule, excerpt(value.dump()))};
  };
  if (!meta.is_object()) return fault(meta, "it must hold an object in braces");
  const Json& params = member(meta, "params");
  if (!params.is_null() && !params.is_structured())
    return fault(params, "params must be a list in brackets");
  for (const Json& entry : params) {
    if (!member(entry, "uniform").is_string())
      return fault(entry, "each of params must be an object that names its uniform");
    for (const char* key : {"min", "max"}) {
      const Json& limit = member(entry, key);
      if (!limit.is_null() && !bound(limit, 1)) return fault(limit, "min and max must be numbers");
    }
  }
  return {};
}

Json isfHeader(const Shader& shader) {
  return headerJson(shader, "");
}

void readMetadata(Shader& shader) {
  const Path sidecar = shader.path.parent_path() / "meta.json";
  Json gallery = headerJson(shader, "@shader");
  const bool beside = gallery.is_null() && !trim(shader.sidecar).empty();
  if (beside) gallery = parseJson(shader.sidecar, sidecar.string());
  const Json isf = isfHeader(shader);
  try {
    if (!gallery.is_null()) readGallery(shader, gallery);
    if (!isf.is_null()) readIsf(shader, isf);
  } catch (const Error& error) {
    throw Error("{}: {}", (beside && isf.is_null() ? sidecar : shader.path).string(), error.what());
  }
}

}  // namespace scree
