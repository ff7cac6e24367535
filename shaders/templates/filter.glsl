// Round craters.
// A filter changes the ground that the layers before it have made.
uniform float u_spacing;  // 0.8 [0.2..3] World units between them
uniform float u_depth;    // 0.12 [0..0.5] Their depth, against that

void carve(Site at, inout Ground g) {
  vec2 point = at.position / u_spacing;
  ivec2 cell = ivec2(floor(point));  // each has a crater of its own
  vec2 middle = 0.5 + 0.12 * randomVector(cell);
  float radius = 0.12 + 0.16 * random(cell);
  float away = distance(fract(point), middle) / radius;
  float bowl = away * away - 0.75, rim = 0.25 * ramp(1.35, 1.0, away);
  g.height += u_depth * u_spacing * min(bowl, rim);
}
