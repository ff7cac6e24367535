#pragma once

#include <vector>

#include "scree/base/rect.hpp"
#include "scree/base/uniforms.hpp"

/// A cache on a lattice keeps node n in texel n modulo its size, so nothing is copied as it moves.
namespace scree {

/// Texels of a wrapping texture, and the shift from each to the node that it holds.
struct WrappedPart {
  Rect texels;
  glm::ivec2 shift{0};
};

/// Up to four parts that hold these nodes.
std::vector<WrappedPart> wrapped(const Rect& nodes, Size texture);

/// The parts that must be drawn for a texture that holds `held` to hold `nodes`. Shrinks `held` to
/// what will survive them.
std::vector<WrappedPart> missingParts(Rect& held, const Rect& nodes, Size texture);

/// uv = offset * xy + zw, for an offset in world units from `point`.
Value wrappedMapping(glm::dvec2 point, double spacing, Size texture);

}  // namespace scree
