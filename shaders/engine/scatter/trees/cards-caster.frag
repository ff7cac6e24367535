// A card of a near tree, in a map of shadows.
#define VARYING in
#include "leaves.glsl"
#include "tree.glsl"

in float v_sunward;
out float o_sunward;

void main() {
  if (v_detail.x == 0.0 && leavesAt(int(v_tree.x), v_uv, v_detail.y).y <= 0.0) discard;
  o_sunward = v_sunward;
}
