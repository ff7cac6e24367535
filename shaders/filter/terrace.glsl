// Rock strata: hard beds stand as cliffs, and soft ones wear back to benches.
uniform float u_steps;     // 9 [2..48] Beds between the lowest and the highest ground
uniform float u_strength;  // 0.7 [0..1] How level the benches are
uniform float u_cliffs;    // 0.6 [0..1] How narrow and steep the cliffs are
uniform float u_uneven;    // 0.6 [0..1] How much the beds differ in thickness
uniform float u_dip;       // 0.3 [0..2] How much the beds tilt and fold
uniform float u_talus;     // 0 [0..1] How far fans of fallen rock bury the foot of each cliff
// @panel u_strength "Terraces" telling

void carve(Site at, inout Ground g) {
  float thickness = (g.relief.y - g.relief.x) / u_steps;
  float bed = levelOf(g) * u_steps + u_dip * 2.0 * noise(0.6 * at.position + 7.3).x;
  // Beds are stretched and squeezed, but keep their order.
  vec3 swell = noise(vec2(0.45 * bed, 0.5));
  bed += 1.2 * u_uneven * swell.x;

  float within = fract(bed) - 0.5;
  float width = mix(0.5, 0.1, u_cliffs);
  // A cliff is never narrower than the samples can show.
  width = min(max(width, 1.5 * at.spacing * length(g.slope) / max(thickness, 1e-6)), 0.5);
  float fans = 0.27 - abs(noise(at.position * (0.45 / max(thickness, 0.01)), vec2(2.9, 6.1)).x);
  float apron = pow(saturated(1.0 + 2.0 * within), 1.8), buried = u_talus * (0.5 + 0.5 * fans);
  float stepped = mix(ramp(-width, width, within), apron, buried) - 0.5 - within;
  float hardness = mix(1.0, 0.45 + 0.55 * random(ivec2(floor(bed), 3)), u_uneven);
  float strength = u_strength * hardness * ramp(0.15, 0.05, at.spacing);
  g.height += strength * stepped * thickness / (1.0 + 0.54 * u_uneven * max(swell.y, 0.0));
  g.cavity += 0.6 * strength * stepped;
  g.tint = mix(g.tint, 2.2 * noise(vec2(1.3 * bed, 8.5)).x, saturated(2.0 * u_strength));
}
