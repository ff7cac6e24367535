// Where trees stand: as densely as the look's `forest` says. The form is 1 for broad leaves.
#include "../../shading/look.glsl"
#include "../lattice.glsl"

Placement placementAt(Surface s, ivec2 node) {
  const float YOUNGEST = 0.5, STUNTED = 0.6, BROADLEAF = 0.7;  // factors on the height
  const float CONIFER_WIDTH = 0.744;                           // against a broad crown's
  const float LEAST_CHANCE = 0.01;
  vec2 forest = clamp(forestAt(s), 0.0, 1.0);
  vec2 luck = 0.5 + 0.5 * randomVector(node + 7919) + LEAST_CHANCE;
  float age = fract(37.0 * randomVector(node).x), broadleaf = step(luck.y, forest.y);
  // Trees are stunted where they stand thinly.
  float size = mix(YOUNGEST, 1.0, age * age) * mix(STUNTED, 1.0, forest.x);
  size *= step(luck.x, forest.x);
  return Placement(size * mix(CONIFER_WIDTH, 1.0, broadleaf), size * mix(1.0, BROADLEAF, broadleaf),
                   broadleaf);
}
