// The land from straight above.

// One bilinear read is sharp on a texel and soft between two, so drifting detail would pulse.
// Two reads, this far to either side, keep the blur the same at every offset.
uniform vec2 e_spread;

void main() {
  float spacing = u_scale / e_rows;
  vec2 offset = (gl_FragCoord.xy + e_fromMiddle) * spacing;
  vec4 shape = 0.5 * (shapeAt(offset - e_spread) + shapeAt(offset + e_spread));
  fragmentColour = vec4(toDisplay(finite(shade(surfaceAt(offset, spacing, shape)))), 1.0);
}
