// Softer, flowing gullies that widen and vanish as the ground levels out.
//
// The erosion noise of Clay John and Felix Westin (Fewes), in Rune Skovbo Johansen's tidy form.
uniform float u_size;        // 0.25 [0.08..0.8] Distance between the largest gullies, at slope 1
uniform float u_strength;    // 0.26 [0..0.5] Depth of the gullies, against their size
uniform float u_softness;    // 0.6 [0.4..1] Higher widens the gullies on gentle ground
uniform float u_cellSize;    // 1 [0.4..2.5] Small is grainy, and large is swirly
uniform int u_octaves;       // 5 [1..8] Generations of ever smaller gullies
uniform float u_lacunarity;  // 2 [1.5..3] How much smaller each generation is
uniform float u_gain;        // 0.5 [0.1..0.7] Depth of each generation, against the one before
uniform float u_lowlands;    // 0.8 [0..1] Spares the valley floors, where this method raises humps
// @panel u_size length
// @panel u_strength "Gully depth" telling

// The mean cosine and sine of waves along `across`, measured from sixteen nearby pivots.
vec2 waves(vec2 point, vec2 across) {
  vec2 corner = floor(point), inside = point - corner;
  vec3 sum = vec3(0.0);
  for (int index = 0; index < 16; index++) {
    ivec2 cell = ivec2(index & 3, index >> 2) - 1;
    vec2 away = inside - vec2(cell) - 0.5 * randomVector(ivec2(corner) + cell);
    sum += max(exp(-2.0 * dot(away, away)) - 0.01111, 0.0) * vec3(turn(dot(away, across)), 1.0);
  }
  return sum.xy / sum.z;
}

void carve(Site at, inout Ground g) {
  float cell = u_size * u_cellSize * g.size;
  float amplitude = u_strength * u_erosion * u_size * g.size;
  float here = g.wear * mix(1.0, ramp(-1.0, 0.6, g.rest), u_lowlands);
  float exponent = u_softness + 0.1 * (1.0 - u_sharpness) - 1.0;
  float change = 0.0, total = 0.0, profile = 0.0;
  vec2 slope = g.slope;
  for (int octave = 0; octave < u_octaves; octave++) {
    // Not a unit vector: as the slope dies the waves widen, until every cell reports a crest.
    vec2 across =
        u_cellSize * pow(dot(slope, slope) + 1e-4, 0.5 * exponent) * vec2(-slope.y, slope.x);
    float shown = resolved(cell / u_cellSize, at.spacing);
    vec2 wave = mix(vec2(0.3, 0.0), waves(at.position / cell, across), shown);
    change += amplitude * wave.x;
    total += amplitude;
    profile += (wave.x - 0.3) / float(u_octaves);
    slope -= here * amplitude * TAU / cell * wave.y * across;
    if (octave == 1) g.slope = slope;
    amplitude *= u_gain;
    cell /= u_lacunarity;
  }
  float presence = saturated(12.0 * u_strength * u_erosion * here);
  g.height += here * (change - 0.4 * total);
  g.relief += total * vec2(-0.1, 0.4);
  g.cavity += presence * 0.7 * (change / max(total, 1e-9) - 0.4);
  g.ridge = mix(g.ridge, 3.0 * profile * abs(profile), presence);
}
