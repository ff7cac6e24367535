// Keeps the pixels where a mask is set, so that the pass can mark them in the stencil buffer.
uniform sampler2D t_mask;

void main() {
  if (texelFetch(t_mask, ivec2(gl_FragCoord.xy), 0).r < 0.5) discard;
}
