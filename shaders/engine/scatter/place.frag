// Runs a kind's rule at each node of its lattice.
#include "../field/nodes.glsl"
#include "lattice.glsl"

out vec4 o_record;

// The kind's rule defines it.
Placement placementAt(Surface s, ivec2 node);

void main() {
  Surface s = nodeSurface();
  // The crags move the shore of still water, and what stands there must go with it.
  if (s.flow == vec2(0.0)) s.water -= finite(vec3(cragsAt(s))).x;
  Placement placed = placementAt(s, ivec2(thisNode()));
  o_record = vec4(placed.width, placed.height, placed.form, 0.5 + 0.5 * placed.variety);
}
