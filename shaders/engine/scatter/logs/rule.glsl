// Where fallen trees and driftwood lie. An instance's width is its length, and its height is that
// of the stumps of its boughs.
#include "../../shading/look.glsl"
#include "../lattice.glsl"

Placement placementAt(Surface s, ivec2 node) {
  const float DRIFTED = -0.002;  // the depth of water, in world units, above which wood has floated
  vec2 luck = 0.5 + 0.5 * randomVector(node + 6007), more = fract(37.0 * luck);
  float drifted = step(DRIFTED, s.water);
  float size = mix(0.25, 1.0 - 0.4 * drifted, luck.y) * step(luck.x + 0.002, growthAt(s).logs);
  return Placement(size, mix(0.35, 1.0, size * more.x), 0.0, mix(2.0 * more.y - 1.0, 1.0, drifted));
}
