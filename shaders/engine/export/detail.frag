// Copies a bake, with the look's crags added to its heights.
#include "../shading/crags.glsl"
#include "node.glsl"

layout(location = 0) out float o_height;
layout(location = 1) out vec4 o_marks;
layout(location = 2) out vec4 o_water;

void main() {
  Surface s = nodeSurface();
  o_marks = readNode(t_marks);
  s.incline = 2.0 * o_marks.a;  // as ground/bake.frag packs it
  o_water = WATERED ? readNode(t_water) : vec4(0.0);
  o_height = s.height + cragsBeside(s, o_water.x);
}
