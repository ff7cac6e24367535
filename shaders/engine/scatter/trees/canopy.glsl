// The trees as heights over the ground, for their shadows.
#include "../lattice.glsl"

// How far the nearest crown stands above the ground, at a position from the world's origin.
float crownHeightAt(vec2 position) {
  Instance tree = instanceNear(position);
  float outward = distance(position - e_anchor, tree.position) / (tree.radius + 1e-9);
  return tree.height * saturated(1.0 - outward * mix(1.0, outward * outward, tree.form));
}
