#pragma once

#include <vector>

#include "scree/codegen/assembly.hpp"
#include "scree/codegen/placed_layer.hpp"

namespace scree {

/// Adds one pass of effects, with its `main`. All but the first read their own pixel alone.
void addEffects(Assembly& assembly, const std::vector<PlacedLayer>& effects);

/// How far from its pixel an effect reads, in image heights.
double reachOf(const Layer& effect);

/// A blur pyramid of n levels serves an effect whose reach is this many pixels, times 2^n.
constexpr double kPyramidReach = 4.8;

}  // namespace scree
