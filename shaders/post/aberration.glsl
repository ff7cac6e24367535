// Colour fringes that grow toward the edges, as from a cheap lens.
// @reach 1 * u_amount
uniform float u_amount;  // 0.006 [0..0.04] Width of the fringes at the edge, in image heights
uniform float u_clear;   // 0.3 [0..1] How much of the middle stays clean
// @panel camera

vec3 effect(vec2 uv) {
  vec2 outward = (uv - 0.5) * 2.0;
  vec2 spread = u_amount * outward * mix(1.0, 0.5 * dot(outward, outward), u_clear);
  // Five bands of the spectrum, so that a wide fringe is a rainbow and not three ghosts.
  vec3 sum = vec3(0.0), total = vec3(0.0);
  for (int band = -2; band <= 2; band++) {
    vec3 weight = max(2.0 - abs(float(band) - vec3(-1.7, 0.0, 1.7)), 0.0);
    sum += weight * image(shifted(uv, 0.5 * float(band) * spread));
    total += weight;
  }
  return sum / total;
}
