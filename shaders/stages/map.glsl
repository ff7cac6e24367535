// The land from straight above.
#include "../lib/field.glsl"

// One bilinear read is sharp on a texel and soft between two, so drifting detail would pulse.
// Two reads, a little to either side, keep the blur the same at every offset.
uniform vec4 e_reads;  // the two uvs of the image's middle
uniform vec2 e_uvPerPixel;

void main() {
  float spacing = u_scale / e_rows;
  vec2 pixel = gl_FragCoord.xy + e_fromMiddle;
  vec4 uvs = e_reads + (pixel * e_uvPerPixel).xyxy;
  vec4 shape = 0.5 * (textureLod(t_shape, uvs.xy, 0.0) + textureLod(t_shape, uvs.zw, 0.0));
  fragmentColour = vec4(toDisplay(finite(shade(surfaceAt(pixel * spacing, spacing, shape)))), 1.0);
}
