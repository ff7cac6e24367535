#include "scree/shader/param.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// "#rgb", "#rrggbb" or "#rrggbbaa"; the long forms may leave out the "#".
std::optional<Value> parseHex(std::string_view text) {
  std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
  if (digits.size() == 3 && text.starts_with('#')) {
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  }
  if (digits.size() == 6) digits += "ff";
  if (digits.size() != 8) return std::nullopt;
  unsigned bits = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, bits, 16).ptr != end) return std::nullopt;
  return Value(bits >> 24, bits >> 16 & 255, bits >> 8 & 255, bits & 255) / 255.0;
}

std::optional<double> parseFlag(std::string_view text) {
  for (const char* yes : {"true", "on", "yes", "1"}) {
    if (sameName(text, yes)) return 1;
  }
  for (const char* no : {"false", "off", "no", "0"}) {
    if (sameName(text, no)) return 0;
  }
  return std::nullopt;
}

std::string expectation(const Param& param) {
  if (param.type == ParamType::Bool) return "true or false";
  if (param.type == ParamType::Colour) return "a colour such as #d4612e";
  if (param.size == 1) return "a number";
  return fmt::format("{} numbers with commas between", param.size);
}

}  // namespace

std::string Param::typeName() const {
  if (type == ParamType::Choice) return "choice";
  return type == ParamType::Colour ? "color" : glslType;
}

Value Param::parse(std::string_view text) const {
  text = trim(text);
  Value value(0);
  if (type == ParamType::Choice) {
    for (const Choice& choice : choices) {
      if (sameName(choice.name, text)) return {choice.code, 0, 0, 0};
    }
    if (!parseNumber(text)) throw UsageError("{}", unknownName(name, text, namesOf(choices)));
  }
  if (const auto colour = type == ParamType::Colour ? parseHex(text) : std::nullopt) {
    for (int i = 0; i < size; ++i) value[i] = (*colour)[i];
    return value;
  }
  const std::vector<std::string> pieces = split(text, ',');
  for (int i = 0; i < size; ++i) {
    const auto read = type == ParamType::Bool ? parseFlag : parseNumber;
    const auto number = std::ssize(pieces) == size ? read(pieces[i]) : std::nullopt;
    if (!number) throw UsageError("{} takes {}, not '{}'", name, expectation(*this), excerpt(text));
    value[i] = *number;
  }
  return value;
}

void Param::check(const Value& value) const {
  if (value == nearest(value)) return;
  const std::string given = fmt::format("{}={}", name, print(value));
  if (type == ParamType::Choice) {
    throw UsageError("{} is not a choice: {}", given, join(namesOf(choices), ", "));
  }
  throw UsageError("{} is out of range: it takes {}{} to {}", given,
                   type == ParamType::Int ? "whole numbers from " : "",
                   guessedRange ? -limits::kNumber : min, guessedRange ? limits::kNumber : max);
}

Value Param::nearest(Value value) const {
  for (int i = 0; i < 4; ++i) {
    if (i >= size || std::isnan(value[i])) {
      value[i] = initial[i];
      continue;
    }
    if (type != ParamType::Float && type != ParamType::Colour) value[i] = std::round(value[i]);
    value[i] = guessedRange ? std::clamp(value[i], -limits::kNumber, limits::kNumber)
                            : std::clamp(value[i], min, max);
  }
  const auto distance = [&](const Choice& choice) { return std::abs(choice.code - value.x); };
  if (!choices.empty()) value.x = std::ranges::min_element(choices, {}, distance)->code;
  return value;
}

std::string Param::print(const Value& value) const {
  for (const Choice& choice : choices) {
    if (choice.code == value.x) return choice.name;
  }
  std::vector<std::string> pieces;
  std::string hex = "#";
  bool hexIsExact = type == ParamType::Colour;
  for (int i = 0; i < size; ++i) {
    pieces.push_back(type == ParamType::Bool ? fmt::format("{}", value[i] != 0)
                                             : fmt::format("{}", value[i]));
    const long byte = std::lround(std::clamp(value[i], 0.0, 1.0) * 255);
    hexIsExact = hexIsExact && static_cast<double>(byte) / 255 == value[i];
    hex += fmt::format("{:02x}", byte);
  }
  return hexIsExact ? hex : join(pieces, ",");
}

std::string Param::literal(const Value& value) const {
  const bool fractional = glslType == "float" || glslType.starts_with("vec");
  std::vector<std::string> pieces;
  pieces.reserve(size);
  for (int i = 0; i < size; ++i) {
    pieces.push_back(fractional                ? floatLiteral(value[i])
                     : type == ParamType::Bool ? fmt::format("{}", value[i] != 0)
                                               : fmt::format("{}", std::llround(value[i])));
  }
  if (size == 1 && glslType != "uint") return pieces[0];
  return fmt::format("{}({})", glslType, join(pieces, ", "));
}

std::string floatLiteral(double number) {
  std::string text = fmt::format("{}", static_cast<float>(number));
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

}  // namespace scree
