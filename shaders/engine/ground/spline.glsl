// A cubic B-spline through a texture's red and green, whose texels are at whole numbers.
// `gradient` is red's, per texel. It is smooth across cells, as a filter's steering must be.
vec2 spline(sampler2D cells, vec2 point, out vec2 gradient) {
  vec2 corner = floor(point), t = point - corner, u = 1.0 - t;
  vec2 weights[4] = vec2[4](u * u * u / 6.0, 2.0 / 3.0 - t * t * (1.0 - 0.5 * t),
                            2.0 / 3.0 - u * u * (1.0 - 0.5 * u), t * t * t / 6.0);
  vec2 rates[4] = vec2[4](-0.5 * u * u, t * (1.5 * t - 2.0), u * (2.0 - 1.5 * u), 0.5 * t * t);
  vec2 sum = vec2(0.0);
  gradient = vec2(0.0);
  ivec2 last = textureSize(cells, 0) - 1;
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) {
      vec2 cell = texelFetch(cells, clamp(ivec2(corner) + ivec2(x, y) - 1, ivec2(0), last), 0).rg;
      sum += cell * weights[x].x * weights[y].y;
      gradient += cell.r * vec2(rates[x].x * weights[y].y, weights[x].x * rates[y].y);
    }
  }
  return sum;
}
