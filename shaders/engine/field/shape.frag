// Gathers what most looks need into one texture: slope, cavity and level, at the middle of each
// square of four nodes. On a software renderer every further texture costs as much as the shading.
uniform sampler2D t_heights;
uniform sampler2D t_marks;
uniform float e_spacing;
uniform vec2 e_relief;

out vec4 o_shape;

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  ivec2 next =
      (here + 1) * ivec2(lessThan(here + 1, textureSize(t_heights, 0)));  // the cache wraps
  float sw = texelFetch(t_heights, here, 0).r,
        se = texelFetch(t_heights, ivec2(next.x, here.y), 0).r;
  float ne = texelFetch(t_heights, next, 0).r,
        nw = texelFetch(t_heights, ivec2(here.x, next.y), 0).r;
  vec2 slope = ((ne - sw) + vec2(se - nw, nw - se)) * 0.5 / e_spacing;
  float level = (0.25 * (sw + se + nw + ne) - e_relief.x) / max(e_relief.y - e_relief.x, 1e-6);
  // Half floats are finest around 0, so that is where the middle level goes.
  o_shape =
      clamp(vec4(slope, texelFetch(t_marks, here, 0).g * 2.0 - 1.0, level - 0.5), -1000.0, 1000.0);
}
