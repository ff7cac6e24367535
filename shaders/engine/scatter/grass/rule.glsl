// Where grass grows. Each node is a patch of blades: its form is how full it is, and its variety
// the share of flowers in it.
#include "../../shading/look.glsl"
#include "../lattice.glsl"

Placement placementAt(Surface s, ivec2 node) {
  Growth grown = growthAt(s);
  float height = 0.001 * grown.grassHeight *
                 (0.6 + 0.7 * pow(random(node + 31), 5.0) + 0.5 * noise(500.0 * s.position).x);
  return Placement(step(0.02, grown.grass), saturated(height / e_scatterLargest.y),
                   saturated(grown.grass), 2.0 * saturated(grown.flowers) - 1.0);
}
