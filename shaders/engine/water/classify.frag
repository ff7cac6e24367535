// Finds the pixels that show water, for the stencil, and discards the rest. The stencil spares each
// later pass the pixels of the others, where a software renderer would run both sides of a branch.
#include "../perspective/surface.glsl"

out float o_hidesBed;

void main() {
  Wetness wetness = wetnessSeen(seenPosition());
  if (!wetness.showsWater) discard;
  o_hidesBed = float(wetness.hidesBed);
}
