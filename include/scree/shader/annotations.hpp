#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scree/shader/glsl.hpp"
#include "scree/shader/param.hpp"

namespace scree {

/// The control for a uniform, from its comment: Scree's `12 [2..64] Help`, shader.gallery's
/// `(default 12)` or Synthclipse's `//! slider[2, 12, 64]`; failing those, from its initialiser.
/// None if a control cannot hold its type. Throws if the annotation contradicts itself.
std::optional<Param> readControl(const Declaration& uniform);

/// A control with no annotation: a middling value, and a label made from its name.
std::optional<Param> plainControl(const std::string& glslType, const std::string& uniform);

/// Gives a control a range that suits its default, and marks the range as a guess.
void guessRange(Param& param);

/// Sets a stated range, widened to hold the default.
void stateRange(Param& param, double min, double max);

}  // namespace scree
