// Dark rock, with molten rock in its creases and pools. The palette's low colour is the glow.
uniform float u_pools;   // 0.34 [0..1] Level of the lava, from the lowest ground to the highest
uniform float u_cracks;  // 0.8 [0..1] How far up the creases it glows
uniform float u_heat;    // 1 [0.2..3] Brightness of the glow
// @panel u_pools "Lava level" telling
// @panel u_heat telling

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

vec4 haze() { return vec4(0.02 * LOWLAND, 0.4); }

// The light of the molten rock: in the pools' seams, along their shores, and down the creases.
vec3 glow(Surface s) {
  const float SHORE = 0.007;  // in levels
  float above = s.level - waterLevel(), pool = poolShare(s);
  float welling = ramp(-0.2, 0.45, noise(4.0 * s.position).x + min(-1.2 * above, 0.2));
  float inSeams = max(0.95 * seams(s, 11.0, 0.03 + 0.3 * welling * welling),
                      (0.35 + 0.4 * welling) * seams(s, 37.0, 0.14));
  float heat = mix(1.7 * crackShare(s), 0.1 + 0.25 * welling + inSeams, pool) +
               0.75 * ramp(SHORE, 0.0, abs(above));
  return u_heat * (1.1 * LOWLAND * heat * heat + 0.45 * CREST * pow(max(heat, 0.0), 5.0));
}

Material material(Surface s) {
  const vec3 BASALT = vec3(0.6, 0.72, 0.92);  // a factor on the palette's colours, which cools them
  const float LIT_BANK = 0.16;                // in levels above a pool
  float pool = poolShare(s);
  vec3 paint = mix(SOIL, ROCK, rockShare(s)) * (1.0 + 0.8 * s.cavity) + 0.03 * saturated(s.level);
  if (IN_PERSPECTIVE) paint *= roughen(s, 1.0, 1.0);
  paint = max(paint, 0.0) * (1.0 - 0.6 * pool);

  Material rock = matte(s, BASALT * paint);
  rock.normal = normalize(mix(s.normal, vec3(0.0, 0.0, 1.0), pool));
  // The pools light their own banks.
  float bank = ramp(LIT_BANK, 0.0, s.level - waterLevel()) * (1.0 - pool) * s.skylight;
  rock.emission = glow(s) + 1.8 * u_heat * LOWLAND * bank * (0.85 * paint + 0.035);
  return rock;
}
