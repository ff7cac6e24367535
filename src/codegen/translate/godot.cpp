#include <algorithm>
#include <cmath>

#include "scree/base/text.hpp"
#include "translate.hpp"
#include "value_types.hpp"

namespace scree {
namespace {

// Godot's keywords and functions that GLSL ES 3.00 lacks; and the variables that it declares in a
// canvas_item shader, or for all the functions of a shader of any type.
constexpr std::string_view kGodotWords =
    "global instance group_uniforms shader_type render_mode stencil_mode source_color fma ldexp "
    "frexp bitCount findLSB findMSB E PI TAU TIME EXPOSURE OUTPUT_IS_SRGB CLIP_SPACE_FAR "
    "IS_MULTIVIEW IN_SHADOW_PASS POSITION RADIANCE AT_LIGHT_PASS CANVAS_MATRIX COLOR CUSTOM0 "
    "CUSTOM1 FRAGCOORD INSTANCE_CUSTOM INSTANCE_ID LIGHT LIGHT_COLOR LIGHT_DIRECTION LIGHT_ENERGY "
    "LIGHT_IS_DIRECTIONAL LIGHT_POSITION LIGHT_VERTEX MODEL_MATRIX NORMAL NORMAL_MAP "
    "NORMAL_MAP_DEPTH NORMAL_TEXTURE POINT_COORD POINT_SIZE REGION_RECT SCREEN_MATRIX "
    "SCREEN_PIXEL_SIZE SCREEN_UV SHADOW_MODULATE SHADOW_VERTEX SPECULAR_SHININESS "
    "SPECULAR_SHININESS_TEXTURE TEXTURE TEXTURE_PIXEL_SIZE UV VERTEX VERTEX_ID";
constexpr std::string_view kGodotStages = "vertex fragment light";

bool isBitwise(const Code& code, size_t at) {
  return code.reads(at, {"&", "|", "^"}) && code[at + 1] != "=" && code[at + 1] != code[at] &&
         code[at - 1] != code[at];
}

/// The operands of each run of `&`, `|` and `^`, such as `a & b | c + d`.
std::vector<std::vector<TokenRange>> bitwiseRuns(const Code& code) {
  std::vector<std::vector<TokenRange>> runs;
  for (size_t first = 1; first < code.size(); ++first) {
    // A case's label and an array's size are scalars, and must stay constant.
    if (!isListed(code[first - 1], "( , = ? : return")) continue;
    std::vector<TokenRange> run;
    for (size_t at = first; run.empty() || isBitwise(code, at - 1); at = run.back().end + 1)
      run.push_back({at, code.find(at, {"&", "|", "^", "=", "?", ":", ",", ";", ")", "]", "{"})});
    if (run.size() > 1) runs.push_back(run);
  }
  return runs;
}

/// Godot takes no scalar beside a vector in a bitwise operation.
Source withMatchedBitwiseOperands(const Source& source) {
  Code code(source);
  const auto runs = bitwiseRuns(code);
  std::vector<TokenRange> operands;
  for (const auto& run : runs) operands.insert(operands.end(), run.begin(), run.end());
  std::map<size_t, ValueType> types = typesOf(code, operands);
  for (const auto& run : runs) {
    const auto rowsOf = [&](const TokenRange& operand) { return types[operand.first].rows; };
    const ValueType widest = types[std::ranges::max(run, {}, rowsOf).first];
    for (const TokenRange& operand : run) {
      if (rowsOf(operand) < widest.rows) code.wrap(operand, widest.name() + "(", ")");
    }
  }
  return code.edited();
}

/// Godot hands each number to the driver with 14 decimals, which would make 0 of a guard such as
/// 1e-20. So one that needs more becomes a product of larger ones.
Source withTinyNumbersSplit(const Source& source) {
  constexpr double kLastDecimal = 1e-14;
  constexpr double kFloatPrecision = 1e-7;
  constexpr double kFactor = 1e-7;
  const auto survives = [&](double value) {
    return std::abs(std::remainder(value, kLastDecimal)) <= kFloatPrecision * value;
  };
  Code code(source);
  for (size_t at = 0; at < code.size(); ++at) {
    const TokenRange number{at, at + (code.endsInExponent(at) ? 3 : 1)};
    std::string text = lowerCase(code.text(number));
    if (text.ends_with('f')) text.pop_back();
    double value = parseNumber(text).value_or(0);
    if (survives(value)) continue;
    std::string factors;
    for (; !survives(value); value /= kFactor) factors += fmt::format(" * {}", kFactor);
    code.replace(number, fmt::format("({:.7e}{})", value, factors));
  }
  return code.edited();
}

}  // namespace

Source godotCode(const Source& simple, std::string_view entry) {
  return withGlobalsPassed(
      withSquareMatrices(withMatchedBitwiseOperands(withTinyNumbersSplit(simple))), entry);
}

Source withGodotNames(const Source& source) {
  std::string reserved(kGodotWords);
  for (const Declaration& each : declarationsIn(source.text())) {
    if (isListed(each.name, kGodotStages)) reserved += " " + each.name;
  }
  return withoutWords(source, reserved);
}

}  // namespace scree
