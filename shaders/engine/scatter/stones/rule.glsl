// Where loose stones lie. With BOULDERS, where the large ones do, and with PEBBLES, the shingle
// that fills the gaps where they crowd.
#include "../../shading/look.glsl"
#include "../lattice.glsl"

Placement placementAt(Surface s, ivec2 node) {
  Growth grown = growthAt(s);
  vec2 luck = 0.5 + 0.5 * randomVector(node + 3571), more = fract(37.0 * luck);
  // The smallest is measured against the kind's largest.
#if defined(BOULDERS)
  const float SMALLEST = 0.12;
  float share = grown.boulders;
#elif defined(PEBBLES)
  const float SMALLEST = 0.33;
  float share = ramp(0.25, 1.0, grown.stones);
#else
  const float SMALLEST = 0.12;
  float share = grown.stones;
#endif
  // The number above a size falls as its square.
  float size = min(SMALLEST * inversesqrt(luck.y + 0.004), 1.0) * step(luck.x + 0.002, share);
  return Placement(size, size * mix(0.55, 1.0, more.x), 0.0, 2.0 * more.y - 1.0);
}
