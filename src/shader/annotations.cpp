#include "scree/shader/annotations.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// "ridgeRounding" and "ridge_rounding" both become "Ridge rounding".
std::string labelFor(const std::string& name) {
  std::string label;
  char previous = ' ';
  for (const char c : name) {
    if (std::isupper(c) != 0 && std::islower(previous) != 0) label += ' ';
    label += c == '_' ? ' ' : static_cast<char>(label.empty() ? std::toupper(c) : std::tolower(c));
    previous = c;
  }
  return label;
}

/// The text from after `open` up to `close`, letter case aside.
std::optional<std::string> between(const std::string& text, std::string_view open, char close) {
  const size_t start = lowerCase(text).find(open);
  const size_t end = start == std::string::npos ? start : text.find(close, start);
  if (end == std::string::npos) return std::nullopt;
  return text.substr(start + open.size(), end - start - open.size());
}

/// Sets the default if the text is a value of the control's type. One number fills a vector.
bool tryDefault(Param& param, const std::string& text) {
  const bool scalar = parseNumber(text).has_value();
  Param trial = param;
  if (param.size > 2 && param.type == ParamType::Float && text.starts_with('#')) {
    trial.type = ParamType::Colour;
  }
  try {
    trial.initial = trial.parse(scalar ? join(std::vector(param.size, text), ",") : text);
  } catch (const UsageError&) {
    return false;
  }
  param = trial;
  return true;
}

/// "vec2(1., 0.5f)" as "1.,0.5".
std::string plainNumbers(const std::string& initialiser) {
  std::vector<std::string> numbers =
      split(between(initialiser, "(", ')').value_or(initialiser), ',');
  for (std::string& number : numbers) {
    if (number.ends_with('f') || number.ends_with('u')) number.pop_back();
  }
  return join(numbers, ",");
}

bool readChoices(Param& param, const std::string& chosen, const std::string& list) {
  if (param.glslType != "int" || list.find('|') == std::string::npos) return false;
  param.type = ParamType::Choice;
  for (const std::string& name : split(list, '|')) {
    param.choices.push_back({name, static_cast<int>(param.choices.size())});
  }
  param.max = param.choices.back().code;
  param.initial = param.parse(chosen);
  param.check(param.initial);
  return true;
}

bool readRange(Param& param, const std::string& initial, const std::string& range) {
  const auto ends = split(replaceAll(replaceAll(range, "...", ","), "..", ","), ',');
  if (ends.size() != 2) return false;
  const auto min = parseNumber(ends[0]);
  const auto max = parseNumber(ends[1]);
  // Prose such as "brightness [0..1]" is not an annotation.
  if (!min || !max || !tryDefault(param, initial)) return false;
  if (*min >= *max || std::max(-*min, *max) > limits::kNumber) {
    throw Error("the range [{}] of {} is empty or absurd", range, param.uniform);
  }
  if (param.type == ParamType::Colour && (*min != 0 || *max != 1)) param.type = ParamType::Float;
  param.min = *min;
  param.max = *max;
  param.check(param.initial);
  return true;
}

/// Scree's own form. Returns whether it settled the range.
bool readOwn(Param& param, const std::string& comment) {
  if (const auto bracket = between(comment, "[", ']')) {
    const size_t open = comment.find('[');
    const std::string initial(trim(comment.substr(0, open)));
    if (readRange(param, initial, *bracket) ||
        (initial.find(' ') == std::string::npos && readChoices(param, initial, *bracket))) {
      param.help = trim(comment.substr(open + bracket->size() + 2));
      return true;
    }
  }
  const std::string word = comment.substr(0, comment.find(' '));
  const bool unmistakable = word == comment || !parseNumber(word);
  if (unmistakable && tryDefault(param, word)) param.help = trim(comment.substr(word.size()));
  return false;
}

/// Synthclipse's form. Returns whether it settled the range.
bool readSynthclipse(Param& param, const std::string& comment) {
  std::string inside = between(comment, "[", ']').value_or("");
  std::erase_if(inside, [](char c) { return c == '(' || c == ')'; });
  const std::vector<std::string> numbers = split(inside, ',');
  param.help.clear();
  if (comment.find("color") != std::string::npos && param.size > 2) param.type = ParamType::Colour;
  if (numbers.size() != 3 * static_cast<size_t>(param.size)) {
    tryDefault(param, inside);
    return false;
  }
  const auto middle = numbers.begin() + param.size;
  const auto min = parseNumber(numbers.front());
  const auto max = parseNumber(numbers.back());
  if (!min || !max || !tryDefault(param, join({middle, middle + param.size}, ","))) return false;
  stateRange(param, *min, *max);
  return true;
}

}  // namespace

std::optional<Param> plainControl(const std::string& glslType, const std::string& uniform) {
  Param param;
  param.glslType = glslType;
  param.uniform = uniform;
  param.name = uniform.starts_with("u_") && uniform.size() > 2 ? uniform.substr(2) : uniform;
  param.label = labelFor(param.name);

  std::string family = glslType;
  if (!family.empty() && family.back() >= '2' && family.back() <= '4') {
    param.size = family.back() - '0';
    family.pop_back();
  }
  const std::string name = lowerCase(param.name);
  const bool namesColour = name.find("col") != std::string::npos || name.ends_with("tint");
  if (family == "int" || family == "uint" || family == "ivec") {
    param.type = ParamType::Int;
  } else if (family == "bool" || family == "bvec") {
    param.type = ParamType::Bool;
  } else if (family == "vec" && param.size > 2 && namesColour) {
    param.type = ParamType::Colour;
  } else if (family != "float" && family != "vec") {
    return std::nullopt;
  }
  // 0 would blank or divide by zero in most shaders.
  const double middling = param.type == ParamType::Float ? 0.5 : 1.0;
  for (int i = 0; i < param.size; ++i)
    param.initial[i] = param.type == ParamType::Bool ? 0 : middling;
  return param;
}

void guessRange(Param& param) {
  const Value& v = param.initial;
  const double least = std::min({v.x, v.y, v.z, v.w});
  const double most = std::min(std::max({-least, v.x, v.y, v.z, v.w}), limits::kNumber / 4);
  if (param.type == ParamType::Colour && (least < 0 || most > 1)) param.type = ParamType::Float;
  if (param.type == ParamType::Float || param.type == ParamType::Int) {
    param.guessedRange = true;
    param.max = std::max(param.type == ParamType::Int ? 10.0 : 1.0, std::ceil(2 * most));
    param.min = least < 0 ? -param.max : 0;
  }
  param.initial = param.nearest(param.initial);
}

void stateRange(Param& param, double min, double max) {
  param.guessedRange = false;
  param.min = std::min(min, max);
  param.max = std::max(min, max);
  for (int i = 0; i < param.size; ++i) {
    param.min =
        std::clamp(std::min(param.min, param.initial[i]), -limits::kNumber, limits::kNumber);
    param.max =
        std::clamp(std::max(param.max, param.initial[i]), -limits::kNumber, limits::kNumber);
  }
  param.initial = param.nearest(param.initial);
}

std::optional<Param> readControl(const Declaration& uniform) {
  std::optional<Param> control = plainControl(uniform.type, uniform.name);
  if (!control || uniform.isArray) return std::nullopt;
  Param& param = *control;
  const std::string& comment = uniform.comment;
  // An initialiser that is more than plain numbers must be left to the driver.
  if (!uniform.initialiser.empty() && !tryDefault(param, plainNumbers(uniform.initialiser))) {
    return std::nullopt;
  }
  param.help = comment;
  if (comment.starts_with('!') ? readSynthclipse(param, comment) : readOwn(param, comment)) {
    return control;
  }
  if (const auto stated = between(comment, "(default", ')')) {
    tryDefault(param, std::string(trim(replaceAll(*stated, ":", ""))));
    param.help = trim(comment.substr(0, lowerCase(comment).find("(default")));
  }
  guessRange(param);
  return control;
}

}  // namespace scree
