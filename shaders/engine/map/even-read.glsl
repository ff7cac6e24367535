// One bilinear read is sharp on a texel and soft between two, so drifting detail would pulse.
// Two reads, a little to either side, keep the blur the same at every offset.
uniform vec4 e_reads;  // the two uvs of the image's middle
uniform vec2 e_uvPerPixel;

// `pixel` is from the image's middle.
vec4 readEvenly(sampler2D field, vec2 pixel) {
  vec4 uvs = e_reads + (pixel * e_uvPerPixel).xyxy;
  return 0.5 * (textureLod(field, uvs.xy, 0.0) + textureLod(field, uvs.zw, 0.0));
}
