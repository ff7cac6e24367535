#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scree/base/uniforms.hpp"

namespace scree {

enum class ParamType { Float, Int, Bool, Choice, Colour };

struct Choice {
  std::string name;
  int code = 0;
};

/// One control: a uniform, and what its annotation says of it.
struct Param {
  std::string name;  ///< the uniform's, without `u_`
  std::string uniform;
  std::string glslType;
  std::string label;
  std::string help;
  ParamType type = ParamType::Float;
  int size = 1;  ///< components
  Value initial{0};
  double min = 0;
  double max = 1;
  bool guessedRange = false;  ///< the range only guides the slider, and the user may change it
  std::vector<Choice> choices;
  bool idle = false;   ///< declared only in a branch that is not taken
  bool masks = false;  ///< Scree gives it to every filter, to limit where that acts

  /// "float", "int", "bool", "choice", "color", "vec2" and so on.
  std::string typeName() const;

  /// Reads "0.5", "3,-1", "true", "#d4612e" or a choice's name, without checking the range.
  Value parse(std::string_view text) const;

  /// Throws a UsageError unless this control can hold the value.
  void check(const Value& value) const;

  /// The nearest value that this control can hold.
  Value nearest(Value value) const;

  /// Text that parse() reads back to the same value.
  std::string print(const Value& value) const;

  /// The value as a GLSL constant.
  std::string literal(const Value& value) const;
};

/// A float as GLSL writes it.
std::string floatLiteral(double number);

}  // namespace scree
