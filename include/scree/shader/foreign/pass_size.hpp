#pragma once

#include <functional>
#include <string>

namespace scree {

/// The value of one of ISF's formulas for a pass's side, such as "floor($WIDTH / 4.0)".
double evaluateFormula(const std::string& formula,
                       const std::function<double(std::string_view name)>& variable);

}  // namespace scree
