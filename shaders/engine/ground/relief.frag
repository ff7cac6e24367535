// What the layers declare: the usual lowest and highest ground, and how far apart any rivers lie.
#include "layers.glsl"

uniform float e_spacing;  // 0, which as a constant would undo the loops that keep compiling fast
out vec4 o_relief;

void main() {
  vec2 relief = ground(Site(vec2(0.0), e_spacing)).relief;
  o_relief = vec4(sane(relief.x), sane(relief.y), 0.0, 0.0);
#ifdef DRAINED
  o_relief.z = cellOf(0);
#endif
}
