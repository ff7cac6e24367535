// What lies around the block.
#include "../../lib/block-march.glsl"
out vec4 o_light;

void main() {
  vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
  o_light = vec4(finite(surroundings(ray, (gl_FragCoord.xy + e_fromMiddle) / e_rows)), 1.0);
}
