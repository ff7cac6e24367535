#pragma once

#include <span>

#include "scree/viewfinder/sight.hpp"

namespace scree {

/// How good a picture some columns make, by the rules of thumb of landscape photographers.
struct Composition {
  double score = 0;
  glm::dvec3 subject{0};  ///< the summit that the picture is of
};

/// The columns run from the picture's left edge to its right.
Composition compose(const Sight& sight, std::span<const Column> columns);

/// How well the sun falls on the subject and on the rest of what is seen, in the same points.
double lightScore(const Sight& sight, std::span<const Seen> seen, glm::dvec3 subject,
                  glm::dvec3 toSun);

}  // namespace scree
