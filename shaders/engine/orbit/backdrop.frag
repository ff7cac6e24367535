// What lies around the block. With MIRRORED, the sky that its water mirrors.
#include "block.glsl"
#include "water.glsl"

out vec4 o_light;

void main() {
  vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
#ifdef MIRRORED
  o_light = vec4(finite(skyMirrored(ray)), 1.0);
#else
  o_light = vec4(finite(backdropBehind(ray, (gl_FragCoord.xy + e_fromMiddle) / e_rows)), 1.0);
#endif
}
