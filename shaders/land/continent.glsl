// Seas, coastal plains, foothills and long ranges, all of which drain to the sea.
uniform float u_height;  // 1 [0.2..3] Height of the ranges, in world units
uniform float u_size;    // 22 [4..60] Distance from one sea to the next, in world units
uniform float u_seas;    // 0.5 [0..1] How much of it is sea
uniform float u_ragged;  // 0.6 [0..1] Inlets, headlands and islands
uniform bool u_island;   // false One island around the origin, half that size across
// @panel u_height telling length
// @panel u_size telling length
// @panel u_seas water telling
// @panel u_ragged "Ragged coasts" water telling

// Every vec3 here is a value and its gradient.
vec3 wave(vec2 point, float frequency, vec2 shift) {
  return noise(point * frequency, shift) * vec3(1.0, vec2(frequency));
}

vec3 times(vec3 a, vec3 b) { return vec3(a.x * b.x, a.x * b.yz + b.x * a.yz); }

vec3 eased(vec3 a) {
  float share = saturated(a.x);
  return vec3(ramp(0.0, 1.0, share), 6.0 * share * (1.0 - share) * a.yz);
}

// How far inland a point is, and how near to the divide between two seas, from 0 to 1. Both fall
// all the way to the nearest sea, so the land has no basin without an outlet.
void betweenSeas(vec2 point, out vec3 inland, out vec3 divide) {
  const float HARDNESS = 10.0;
  vec3 sum = vec3(0.0), squares = vec3(0.0);
  for (int index = 0; index < 9; index++) {
    ivec2 sea = ivec2(floor(point)) + ivec2(index % 3, index / 3) - 1;
    vec2 chance = randomVector(sea + 311), offset = point - vec2(sea) - 0.5;
    vec2 from = offset - 0.33 * chance;
    float far = length(from) + 1e-6;
    float window = saturated(6.0 - 4.0 * max(abs(offset.x), abs(offset.y)));
    float pull = window * exp(HARDNESS * (0.16 * fract(17.0 * chance.x) - far));
    sum += pull * vec3(1.0, from / far);
    squares += pull * pull * vec3(1.0, from / far);
  }
  inland = vec3(-log(sum.x) / HARDNESS + 0.03 - 0.2 * u_seas, sum.yz / sum.x);
  float alone = squares.x / (sum.x * sum.x);
  divide = 1.7 * vec3(1.0 - alone, 2.0 * HARDNESS * alone * (squares.yz / squares.x - inland.yz));
}

// Its backbone is a line through the origin.
void aroundIsland(vec2 point, out vec3 inland, out vec3 divide) {
  const float BACKBONE = 0.13;
  vec2 from = point - vec2(clamp(point.x, -BACKBONE, BACKBONE), 0.0);
  float far = sqrt(dot(from, from) + 0.0003), radius = 0.22 - 0.14 * u_seas;
  inland = 2.0 * vec3(radius - far, -from / far);
  divide = exp(-far * far / (0.3 * radius * radius)) * vec3(1.0, -from / (0.15 * radius * radius));
}

// The coast frays, and islands rise off it, while the land behind keeps its even fall.
vec3 frayed(vec3 inland, vec3 bays, vec2 point, float spacing) {
  float coastal = ramp(0.16, -0.03, inland.x) * ramp(-0.35, -0.1, inland.x);
  if (coastal == 0.0) return inland;
  vec3 fray = 0.3 * u_ragged * bays;
  float frequency = 8.0, amplitude = 0.24 * u_ragged;
  for (int octave = 0; octave < 3; octave++) {
    float shown = resolved(0.6 * u_size / frequency, spacing);
    fray += amplitude * shown * wave(point, frequency, vec2(1.7, 5.3));
    frequency *= 2.4;
    amplitude *= 0.5;
  }
  return inland + coastal * fray;
}

void land(Site at, inout Ground g) {
  const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
  const vec3 ONE = vec3(1.0, 0.0, 0.0);
  vec2 point = TURN * at.position / u_size;
  vec3 swell = wave(point, 1.4, vec2(3.2, 8.7)), sway = wave(point, 3.7, vec2(6.4, 1.9));
  vec3 region = wave(point, 0.55, vec2(0.0));
  vec3 east = u_island ? 0.11 * sway : 0.26 * swell + 0.06 * sway;
  vec3 north = u_island ? 0.22 * swell : 0.3 * region - 0.1 * swell + 0.09 * sway;
  vec3 inland, divide;
  vec2 bent = point + vec2(east.x, north.x);
  if (u_island) aroundIsland(bent, inland, divide);
  else betweenSeas(bent + 0.16, inland, divide);
  mat2 unbend = mat2(1.0) + mat2(east.yz, north.yz);
  inland.yz = unbend * inland.yz;
  divide.yz = unbend * divide.yz;
  // Whole regions sink, which joins their seas into oceans and leaves their ranges as islands.
  if (!u_island) inland -= 0.85 * eased(1.9 * region + (0.7 * u_seas - 0.16) * ONE);

  // Sharpness narrows the ranges, and erosion wears them down and spreads their foothills.
  float narrow = 1.1 + 0.8 * u_sharpness - 0.2 * u_erosion, high = max(divide.x, 1e-4);
  vec3 crest = pow(high, narrow) * vec3(1.0, narrow * divide.yz / high);
  vec3 stature = u_island ? 0.8 * ONE + 0.9 * sway : eased(0.55 * ONE + 1.1 * swell + 0.45 * sway);
  vec3 ashore = eased(2.8 * inland + 0.08 * ONE);
  vec3 ranges = (1.35 - 0.15 * u_erosion) * times(times(crest, stature), ashore);
  vec3 coast = frayed(inland, sway, point, at.spacing);
  vec3 sum = u_height * ((coast.x > 0.0 ? 0.55 : 0.8) * coast + ranges);

  g.height = sum.x;
  g.slope = sum.yz * TURN / u_size;
  g.relief = u_height * vec2(-0.25, 1.0);
  g.size = 0.6;
  g.rest = clamp(2.0 * ranges.x - 0.5, -1.0, 1.0);
  g.wear = min(u_height, 1.5) * (0.1 + 1.2 * saturated(0.5 * inland.x + 1.3 * ranges.x));
  // Dry country, which `natural` shows: inland, and in the lee of the ranges.
  g.tint = clamp(1.2 * inland.x - 0.25 - 1.3 * swell.x + 0.6 * sway.x - 0.12 * crest.y, -1.0, 1.0);
}
