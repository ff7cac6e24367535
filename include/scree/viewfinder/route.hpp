#pragma once

#include <vector>

#include "scree/viewfinder/survey.hpp"

namespace scree {

/// A closed line from the first stop through all the others, which keeps to valleys and water and
/// stays near `radius` of the survey's middle. It does not repeat its first point at its end.
std::vector<glm::dvec2> routeThrough(const Survey& survey, double radius,
                                     std::vector<glm::dvec2> stops);

}  // namespace scree
