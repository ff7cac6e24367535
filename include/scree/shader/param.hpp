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

/// The task that a control serves, under which the panel shows it. `Main` is above all the others.
enum class Group { Main, Land, Water, Plants, Light, Camera };

/// What the panel shows in the place of a control's own number.
enum class DisplayUnit {
  None,
  Degrees,
  Length,     ///< world units, shown as metres
  Elevation,  ///< the scale of `sun`, shown as degrees
  Altitude,   ///< the scale of `altitude`, shown as metres
  Reversed,   ///< shown as per cent of the way from the top of its range to the bottom
};

/// What a `// @panel` comment says of a control.
struct PanelHints {
  Group group = Group::Land;
  bool telling = false;  ///< shown at once, where the rest of its group is folded away
  DisplayUnit unit = DisplayUnit::None;
  std::vector<std::string> views = {};  ///< those that it acts in; empty if it acts in all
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
  PanelHints panel;

  bool isBearing() const { return type == ParamType::Float && min == 0 && max == 360; }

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
