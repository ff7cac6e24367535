// Dark rock, with molten rock in its creases and pools. The palette's low colour is the glow.
uniform float u_pools;   // 0.34 [0..1] Level of the lava, from the lowest ground to the highest
uniform float u_cracks;  // 0.8 [0..1] How far up the creases it glows
uniform float u_heat;    // 1 [0.2..3] Brightness of the glow

float waterLevel() { return u_pools > 0.0 ? u_pools : NO_WATER; }

float crags(Surface s) { return ramp(0.0, 0.01, -s.water) * usualCrags(s); }

float gloss() { return 0.0; }

vec3 sky(vec3 ray, vec3 toSun) {
  return skyOf(ray, toSun, vec3(0.012, 0.013, 0.022), 0.03 + 0.1 * LOWLAND, vec3(0.012));
}

vec3 radiance(Surface s) {
  float above = s.level - waterLevel();
  float pool = ramp(0.004, -0.004, above);
  // Plates of crust float on a pool, and part where the noise crosses 0.
  vec3 swirl = noise(9.0 * s.position);
  float crust = abs(noise(26.0 * s.position + 0.7 * swirl.yz).x);
  float heat =
      pool * (0.35 + 0.5 * ramp(0.0, 0.12, -above) + 0.5 * swirl.x + 0.45 * ramp(0.2, 0.0, crust));
  float low = ramp(u_cracks, 0.0, s.level - u_pools + 0.2);
  heat += (1.0 - pool) * (low * ramp(-0.15, -0.9, s.ridge) * 1.5 + 0.5 * ramp(0.025, 0.0, above));
  vec3 glow = u_heat * (LOWLAND * heat * heat * 1.1 + CREST * pow(max(heat, 0.0), 5.0) * 0.45);

  vec3 albedo = mix(SOIL, ROCK, saturated(length(s.slope) - 0.3)) * (1.0 + 0.8 * s.cavity) +
                0.03 * saturated(s.level);
  if (IN_PERSPECTIVE) albedo *= roughen(s, 1.0, 1.0);
  s.normal = normalize(mix(s.normal, vec3(0.0, 0.0, 1.0), pool));
  vec3 light = illuminate(s, max(albedo, 0.0), vec3(2.0, 2.3, 2.9),
                          vec3(0.3, 0.36, 0.55) + 3.0 * u_heat * LOWLAND * ramp(0.22, 0.0, above));
  return hazed(s, light + glow, 0.05 * LOWLAND, 0.5);
}
