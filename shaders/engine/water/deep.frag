// Keeps the pixels whose water hides its bed, for the stencil. No ground will be drawn there, so
// this leaves black for the water to be blended over.
uniform sampler2D t_hidesBed;
out vec4 o_light;

void main() {
  if (texelFetch(t_hidesBed, ivec2(gl_FragCoord.xy), 0).r < 0.5) discard;
  o_light = vec4(0.0);
}
