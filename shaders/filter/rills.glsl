// Short, fine grooves down the fall line, in patches on the middle slopes.
//
// Windowed wave impulses, as in E. T. Carter's "Erosion (Strata)".
uniform float u_depth;    // 1 [0..3] Depth of the grooves
uniform float u_length;   // 0.12 [0.04..0.4] Length of a groove, in world units
uniform float u_density;  // 1.8 [0.8..4] Pairs of grooves across that length
uniform float u_cover;    // 0.7 [0..1] Share of the slopes that have them
// @panel u_length length

void carve(Site at, inout Ground g) {
  float steepness = length(g.slope);
  vec2 across = vec2(-g.slope.y, g.slope.x) * u_density / max(steepness, 1e-6);
  vec2 point = at.position / u_length, corner = floor(point), inside = point - corner;
  float sum = 0.0, total = 0.0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      vec2 chance = randomVector(ivec2(corner) + ivec2(x, y));
      vec2 away = inside - vec2(x, y) - 0.5 - 0.5 * chance;
      float window = max(1.0 - dot(away, away), 0.0);
      window *= window * window;
      sum += window * turn(dot(away, across) + 7.0 * chance.x).x;
      total += window;
    }
  }
  // Grooves lie where the waves cancel. Too fine to show, they fade rather than alias.
  float groove = ramp(0.75, -0.15, abs(sum) / max(total, 0.01)) * ramp(0.06, 0.3, total);
  groove *= resolved(0.4 * u_length / u_density, at.spacing);

  float level = levelOf(g), usual = (g.relief.y - g.relief.x) * 0.45 / g.size;
  groove *=
      ramp(0.2, 0.8, steepness / min(usual, 0.6)) * ramp(0.05, 0.3, level) * ramp(1.0, 0.7, level);
  groove *= ramp(0.45, 0.95, noise(1.7 * at.position + 19.0).x + 1.4 * u_cover);
  groove *= u_depth * u_erosion * g.wear;
  g.height -= 0.05 * u_length / u_density * groove;
  g.cavity -= 0.15 * groove;
  g.ridge -= 0.45 * saturated(groove) * (1.0 + g.ridge);
}
