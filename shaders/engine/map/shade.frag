// The land from straight above.
#include "../field/field.glsl"
#include "even-read.glsl"

out vec4 o_colour;

void main() {
  float spacing = u_scale / e_rows;
  vec2 pixel = gl_FragCoord.xy + e_fromMiddle;
  Surface s = surfaceAt(pixel * spacing, spacing, readEvenly(t_shape, pixel));
  o_colour = vec4(toDisplay(finite(shade(s))), 1.0);
}
