// Bare rock and soil in the palette's colours, under a warm sun and a cool sky.
//
// The four materials follow E. T. Carter's "Erosion (Strata)".
uniform float u_colour;    // 0.85 [0..1.3] Saturation of the materials
uniform float u_bands;     // 0.5 [0..1] Beds of lighter and darker rock
uniform float u_crests;    // 0.5 [0..1] How far the pale crests reach down
uniform float u_haze;      // 0.5 [0..2] Mist in the low ground
uniform float u_exposure;  // 1 [0.3..2.5] Brightness

vec3 look(Surface s) {
  float steep = ramp(0.92, 0.62, s.normal.z);
  float level = s.level + 0.12 * s.cavity;
  vec3 albedo = mix(SOIL, ROCK, saturated(0.75 * steep + 0.2 * s.tint));
  albedo = mix(albedo, LOWLAND, 0.85 * ramp(0.42, 0.02, level));
  albedo = mix(albedo, CREST, ramp(0.95, 1.45, level + 0.7 * u_crests + 0.1 * s.ridge));

  // Two triangle waves of the height, which never quite repeat together.
  vec2 beds = abs(fract(s.level * vec2(9.0, 23.3)) - 0.5) - 0.25;
  float bedWidth = (s.relief.y - s.relief.x) / 23.3;
  albedo *= 1.0 + u_bands * (0.4 + steep) * (beds.x + beds.y * resolved(bedWidth, s.spacing * 1.5));
  albedo = max(saturation(albedo, u_colour), 0.0) * 0.72 + 0.012;

  vec3 sun = mix(vec3(1.0, 0.92, 0.8), hueOf(ROCK), 0.06) * 2.3;
  vec3 sky = mix(vec3(0.6, 0.85, 1.5), hueOf(CREST), 0.15) * 0.24;
  vec3 light = illuminate(s, albedo, sun * u_exposure, sky * u_exposure);
  return throughAir(s, light, mix(vec3(0.7, 0.85, 1.4), hueOf(LOWLAND), 0.35) * 0.09, u_haze);
}
