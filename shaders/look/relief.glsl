// Bare rock and soil in the palette's colours, under a warm sun and a cool sky.
//
// The four materials follow E. T. Carter's "Erosion (Strata)".
uniform float u_bands;   // 0.5 [0..1] Beds of lighter and darker rock
uniform float u_crests;  // 0.5 [0..1] How far the pale crests reach down
uniform float u_haze;    // 0.6 [0..2] Mist in the low ground
uniform float u_rugged;  // 1 [0..1] Broken rock and stones, seen close up; 0 is smooth sand

float crags(Surface s) { return u_rugged * usualCrags(s); }

vec3 radiance(Surface s) {
  float steep = saturated(3.0 * (0.92 - s.normal.z));
  float level = s.level + 0.14 * s.cavity;
  vec3 paint = mix(u_palette[0], u_palette[1], 0.8 * steep);
  paint = mix(paint, u_palette[3], 0.8 * ramp(0.45, 0.0, level));
  paint = mix(paint, u_palette[2], 0.9 * ramp(1.0, 1.5, level + 0.7 * u_crests));

  if (IN_PERSPECTIVE) paint *= roughen(s, steep * u_rugged, 0.3 + 0.7 * u_rugged);

  // Two triangle waves of the height, which never quite repeat together.
  vec2 beds = abs(fract(s.level * vec2(7.0, 18.3)) - 0.5) - 0.25;
  vec3 albedo = paint * paint * (0.66 + u_bands * (0.2 + 0.6 * steep) * (beds.x + beds.y));
  albedo = saturation(albedo, 0.82) + 0.01;

  vec3 light = illuminate(s, albedo, vec3(2.3, 2.05, 1.75), vec3(0.15, 0.22, 0.42));
  return hazed(s, light, vec3(0.05, 0.06, 0.105), u_haze);
}
