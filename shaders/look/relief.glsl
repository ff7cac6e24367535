// Bare rock and soil in the palette's colours.
//
// The four materials follow E. T. Carter's "Erosion (Strata)".
uniform float u_bands;   // 0.5 [0..1] Beds of lighter and darker rock
uniform float u_crests;  // 0.5 [0..1] How far the pale crests reach down
uniform float u_haze;    // 0.6 [0..2] Mist in the low ground
uniform float u_rugged;  // 1 [0..1] Broken rock and stones, seen close up; 0 is rippled sand
uniform float u_water;   // 0 [0..1] Water level, as a share of the relief; 0 is dry
uniform float u_painted; // 0 [0..1] Tilted beds in the palette's colours
// @panel u_bands telling
// @panel u_water "Water level" water telling
// @panel u_haze "Low haze" light telling map orbit

float waterLevel() { return u_water > 0.0 ? u_water : NO_WATER; }

float crags(Surface s) {
  float bare = ramp(0.35, 1.0, s.incline);
  return u_rugged * mix(0.03, 0.2, bare) * fractures(s, 1.0 / 16.0);
}

// Wind ripples: their tilt in xy, and in z how high a point lies on one. Two trains of nearly one
// wavelength take turns, so the ripples fork where they meet. They slide off a slip face.
vec3 ripples(Surface s, float frequency) {
  const vec2 WIND = vec2(0.875, 0.375);
  vec2 point = s.local * frequency, far = s.anchor * frequency;
  vec3 bends = noise(0.25 * far, 0.25 * point), sweep = noise(far / 32.0, point / 32.0);
  float phase = dot(point, WIND) + 0.7 * bends.x + 5.0 * sweep.x;
  float other = ramp(-0.12, 0.12, noise(far / 8.0, point / 8.0 + 0.2 * bends.yz).x);
  vec2 wave = mix(turn(phase), turn(phase + dot(point, vec2(0.125, 0.0))), other);
  // The lee side is the steeper.
  float tilt = wave.y * (1.0 + 0.6 * wave.x), strength = saturated(0.75 + 0.8 * sweep.y);
  return strength * vec3(WIND * tilt, wave.x) * ramp(0.56, 0.4, s.steepness) *
         resolved(1.0 / frequency, 0.5 * (s.spacing + s.footprint));
}

// From -1 in a dark bed to 1 in a pale one. They dip, so that they cut across hill and hollow.
float paintedBeds(Surface s) {
  const vec2 TILT = vec2(0.25, 0.42) * (IN_PERSPECTIVE ? 0.1 : 1.0);  // levels to a world unit
  vec3 waves = abs(fract((s.level + dot(s.position, TILT)) * vec3(3.1, 8.3, 24.7)) - 0.5) - 0.25;
  return dot(waves, vec3(2.6, 1.4, 1.1 * saturated(2.0 - 300.0 * s.spacing)));
}

float cliffShare(Surface s) { return saturated(3.0 * (0.92 - s.normal.z)); }

// Shares of rock, soil, low ground and crests.
vec4 cover(Surface s) {
  float level = s.level + 0.14 * s.cavity, rock = 0.8 * cliffShare(s);
  float low = 0.8 * ramp(0.45, 0.0, level), crest = 0.9 * ramp(1.0, 1.5, level + 0.7 * u_crests);
  return vec4((1.0 - crest) * vec3((1.0 - low) * vec2(rock, 1.0 - rock), low), crest);
}

vec4 haze() { return vec4(0.05, 0.06, 0.105, u_haze); }

Material material(Surface s) {
  const float SANDY = 0.3;  // below this `rugged`, the wind ripples the ground
  const float BRIGHTNESS = 0.83, DUST = 0.008;
  float steep = cliffShare(s);
  vec3 paint = mat4x3(u_palette[1], u_palette[0], u_palette[3], u_palette[2]) * cover(s);
  if (u_painted > 0.0) {
    float bed = u_painted * paintedBeds(s);
    paint = mix(paint, bed > 0.0 ? u_palette[2] : u_palette[3], 0.7 * bed * bed);
  }

  Stone stone = smoothStone();
  if (IN_PERSPECTIVE) stone = stoneAt(s, BEDDED_JOINTS, mix(0.004, 0.06, steep));
  float rock = u_rugged * mix(0.4, 1.0, steep);
  paint *= 1.0 + rock * (0.08 * stone.tone + 0.1 * stone.jut - 0.4 * stone.cleft) +
           0.006 * u_rugged * stone.grain;
  vec3 tilt = rock * stone.tilt;
  if (IN_VISTA && u_rugged < SANDY) {
    // Dark, heavy grains gather on the crests and in sheets, but slide off a slip face.
    float sheets = fbm(40.0 * s.position * vec2(0.4, 1.0), 4).x, held = ramp(0.6, 0.5, s.steepness);
    // Only those sheets, where they lie level, build the large ripples.
    float coarse = 0.1 * ramp(0.0, 0.25, sheets) * ramp(0.25, 0.1, s.steepness);
    vec3 rippled = (1.0 - u_rugged / SANDY) * (ripples(s, 4096.0) + coarse * ripples(s, 512.0));
    tilt.xy += 0.24 * rippled.xy;
    paint *= 1.0 - 0.03 * rippled.z + held * (vec3(0.1, 0.13, 0.15) * sheets + 0.008 * stone.tone);
    // Tongues of sand run down that.
    float tongues = (1.0 - held) * (fallLineStreaks(s, 0.004) * saturated(0.5 + 4.0 * sheets) +
                                    0.6 * fallLineStreaks(s, 0.02));
    paint *= 1.0 + 0.03 * tongues + 0.07 * sheets + 0.012 * stone.grain;
    tilt += (0.003 + 0.005 * held) * stone.bumps +
            0.07 * tongues * vec3(s.normal.y, -s.normal.x, 0.0);
  }

  // Two triangle waves of the height, which never quite repeat together.
  vec2 beds = abs(fract(s.level * vec2(7.0, 18.3)) - 0.5) - 0.25;
  vec3 albedo = paint * paint * (0.66 + u_bands * mix(0.2, 0.8, steep) * (beds.x + beds.y));
  return Material(BRIGHTNESS * saturation(albedo, 0.82) + DUST, normalize(s.normal + tilt), 1.0,
                  1.0 - 0.5 * rock * stone.cleft, vec3(0.0), mix(1.0, stone.sunlight, rock));
}

Material waterMaterial(Surface s) {
  const vec3 SHALLOW = vec3(0.045, 0.083, 0.05), DEEP = vec3(0.007, 0.038, 0.047);
  const float HALF_DARK = 0.012;  // a depth
  float depth = max(s.water, 0.0);
  return matte(s, mix(SHALLOW + 0.05 * SOIL, DEEP, depth / (depth + HALF_DARK)));
}
