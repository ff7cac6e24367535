// The map's colour at the texels of the field's shape, for a map whose frames are late.
#include "../field/field.glsl"

uniform float e_spacing;
out vec4 o_colour;

void main() {
  vec4 shape = texelFetch(t_shape, ivec2(gl_FragCoord.xy), 0);
  Surface s = surfaceAt((gl_FragCoord.xy + e_fromMiddle) * e_spacing, e_spacing, shape);
  o_colour = vec4(toDisplay(finite(shade(s))), 1.0);
}
