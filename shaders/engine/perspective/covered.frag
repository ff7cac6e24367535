// Keeps the pixels that a plant has been drawn to, for the stencil.
uniform sampler2D t_light;

void main() {
  if (texelFetch(t_light, ivec2(gl_FragCoord.xy), 0).a == 0.0) discard;
}
