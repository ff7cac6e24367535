// Runs a kind's rule at each node of its lattice.
#include "../field/nodes.glsl"
#include "lattice.glsl"

out vec4 o_record;

// The kind's rule defines it.
Placement placementAt(Surface s, ivec2 node);

void main() {
  Placement placed = placementAt(nodeSurface(), ivec2(thisNode()));
  o_record = vec4(placed.width, placed.height, placed.form, 0.5 + 0.5 * placed.variety);
}
