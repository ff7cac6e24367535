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

// Plates of crust float on a pool. This is 1 in the seams between them.
float seams(Surface s, float frequency, float width) {
  vec2 point =
      0.5 * frequency * OCTAVE * s.position + 0.25 * noise(1.7 * frequency * s.position).yz;
  vec2 nearest = vec2(9.0);
  for (int index = 0; index < 4; index++) {
    float row = floor(point.y) + float(index >> 1), x = point.x + fract(0.382 * row);
    vec2 plate = vec2(floor(x) + float(index & 1), row);
    float far = distance(vec2(x, point.y), plate + 0.3 * randomVector(ivec2(plate)));
    nearest = vec2(min(nearest.x, far), clamp(far, nearest.x, nearest.y));
  }
  float blur = width + 1.5 * frequency * s.spacing;
  return saturated(1.0 - (nearest.y - nearest.x) / blur) * sqrt(width / blur);
}

float poolShare(Surface s) { return ramp(0.004, -0.004, s.level - waterLevel()); }

// Lava that runs down the creases.
float crackShare(Surface s) {
  return ramp(u_cracks, 0.0, s.level - u_pools + 0.2) * ramp(-0.15, -0.9, s.ridge);
}

float rockShare(Surface s) { return saturated(length(s.slope) - 0.3); }

// Shares of rock, ash and lava.
vec4 cover(Surface s) {
  float lava = max(poolShare(s), crackShare(s));
  return vec4((1.0 - lava) * vec2(rockShare(s), 1.0 - rockShare(s)), lava, 0.0);
}

vec3 radiance(Surface s) {
  float above = s.level - waterLevel(), pool = poolShare(s);
  float welling = ramp(-0.2, 0.45, noise(4.0 * s.position).x + min(-1.2 * above, 0.2));
  float heat = 0.1 + 0.25 * welling + max(0.95 * seams(s, 11.0, 0.03 + 0.3 * welling * welling),
                     (0.35 + 0.4 * welling) * seams(s, 37.0, 0.14));
  heat = pool * heat + (1.0 - pool) * crackShare(s) * 1.7 +
         0.75 * ramp(0.007, 0.0, abs(above));
  vec3 glow = u_heat * (LOWLAND * heat * heat * 1.1 + CREST * pow(max(heat, 0.0), 5.0) * 0.45);

  vec3 albedo = mix(SOIL, ROCK, rockShare(s)) * (1.0 + 0.8 * s.cavity) +
                0.03 * saturated(s.level);
  if (IN_PERSPECTIVE) albedo *= roughen(s, 1.0, 1.0);
  s.normal = normalize(mix(s.normal, vec3(0.0, 0.0, 1.0), pool));
  vec3 light = illuminate(
      s, max(albedo, 0.0) * (1.0 - 0.6 * pool), vec3(1.7, 1.85, 2.1),
      vec3(0.3, 0.36, 0.55) + 1.6 * u_heat * LOWLAND * ramp(0.16, 0.0, above) * (1.0 - pool));
  return hazed(s, light + glow, 0.02 * LOWLAND, 0.4);
}
