// The values of the daylight, one to a texel.
#include "../../lib/air-textures.glsl"
#include "../../lib/daylight.glsl"
out vec4 o_value;

void main() {
  vec3 values[7] = daylight(6);
  o_value = vec4(values[int(gl_FragCoord.x)], 1.0);
}
