// Keeps the pixels whose water hides its bed, for the stencil. No ground will be drawn there.
uniform sampler2D t_hidesBed;

void main() {
  if (texelFetch(t_hidesBed, ivec2(gl_FragCoord.xy), 0).r < 0.5) discard;
}
