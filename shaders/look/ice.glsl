// Snow and dark rock, with every river a glacier and the sea frozen over.
uniform float u_sea;       // 0.15 [0..1] Level of the sea ice, as a share of the relief; 0 is none
uniform float u_snow;      // 0.5 [0..1] How steep a slope the snow holds on to
uniform float u_moraines;  // 0.85 [0..1] Dark stripes of rubble along the glaciers
// @panel u_sea "Sea ice" water telling
// @panel u_snow telling

const vec3 SNOW = vec3(0.64, 0.68, 0.75), BLUE_ICE = vec3(0.18, 0.42, 0.56);
const float SNOW_ROUGHNESS = 0.6;

vec4 haze() { return vec4(0.2, 0.3, 0.46, 0.3); }

float waterLevel() { return u_sea > 0.0 ? u_sea : NO_WATER; }

float gloss() { return 0.0; }

float crags(Surface s) { return ramp(0.0, 0.01, -s.water) * usualCrags(s); }

vec3 stone() { return 0.044 * ROCK + vec3(0.052, 0.044, 0.036); }

// It lies higher up, on gentle ground and in the lee of the crests.
float snowShare(Surface s) {
  float bare = length(s.slope) + 0.3 * s.ridge + 0.25 * s.cavity + 0.25 * noise(9.0 * s.position).x;
  return ramp(0.16, -0.16, bare - 1.1 * u_snow - 2.2 * (s.level - 0.42));
}

vec4 cover(Surface s) {
  return vec4(1.0, 0.0, 0.0, 0.0) + snowShare(s) * vec4(-1.0, 0.0, 0.0, 1.0);
}

Material material(Surface s) {
  float snow = snowShare(s);
  vec3 rock = stone() * (1.0 + 0.5 * s.cavity);
  if (IN_PERSPECTIVE) rock *= roughen(s, 1.0 - snow, 1.0 - 0.7 * snow);
  Material ground = matte(s, mix(rock, SNOW, snow));
  if (IN_PERSPECTIVE) ground.roughness = mix(1.0, SNOW_ROUGHNESS, snow);
  return ground;
}

// Thin lines where a noise passes 0, which give way to their mean as they grow too fine to show.
float cracks(Surface s, vec2 point, float wavelength) {
  return mix(0.2, ramp(0.12, 0.0, abs(noise(point).x)), resolved(0.4 * wavelength, s.spacing));
}

// Glaciers and sea ice.
Material waterMaterial(Surface s) {
  const float STRIPES = 190.0, CREVASSES = 0.016;  // to a world unit of depth; their spacing
  float moving = saturated(6.0 * length(s.flow)), depth = max(s.water, 0.0);
  // A channel's depth is the same all along each line of its flow, so rubble follows the depth.
  float streaks =
      noise(vec2(STRIPES * depth, 0.5)).x + 0.7 * noise(vec2(3.1 * STRIPES * depth, 4.5)).x;
  float rubble =
      u_moraines * max(moving * ramp(0.05, 0.2, streaks), 0.35 * ramp(0.003, 0.0, depth));
  float broken = ramp(-0.15, 0.3, noise(3.3 * s.position).x + 0.5 * length(s.flow) - 0.15);
  float crevasse = broken * cracks(s, OCTAVE * s.position / (2.0 * CREVASSES), CREVASSES);
  vec3 albedo = mix(SNOW, BLUE_ICE, 0.22 + 0.3 * moving * (0.6 - streaks) + 0.45 * crevasse);
  return matte(s, mix(albedo, 1.6 * stone(), rubble));
}
