// Branching gullies and sharp ridges, as water would cut them.
//
// Rune Skovbo Johansen's stacked-fade erosion filter, which descends from those of Clay John and
// Felix Westin (Fewes). Written from a mathematical description of the method.
uniform float u_size;            // 0.45 [0.1..3] Distance between the largest gullies
uniform float u_strength;        // 0.22 [0..0.5] Depth of the gullies, against their size
uniform float u_weight;          // 0.5 [0..1] Share of the gullies; less leaves sharper summits
uniform float u_detail;          // 1.5 [0.1..4] How far fine gullies spread from steep walls
uniform int u_octaves;           // 5 [1..10] Generations of ever smaller gullies
uniform float u_lacunarity;      // 2 [1.5..3] How much smaller each generation is
uniform float u_gain;            // 0.5 [0.1..0.9] Depth of each generation, against the one before
uniform float u_ridgeRounding;   // 0.1 [0..1] Rounds the crests
uniform float u_creaseRounding;  // 0 [0..1] Rounds the gully floors
uniform float u_landRounding;    // 0.1 [0..0.5] Factor on the rounding of the land's own summits
uniform float u_octaveRounding;  // 2 [1..3] Factor on the rounding, from one generation to the next
uniform float u_landOnset;       // 1.25 [0.5..4] Higher lets gullies start on gentler ground
uniform float u_octaveOnset;     // 1.25 [0.7..3] Higher starts gullies nearer their parent's crest
uniform float u_mapLandOnset;    // 2.8 [1..6] The land onset of the ridge map
uniform float u_mapOctaveOnset;  // 1.5 [1..3] Higher draws thinner lines in the ridge map
uniform float u_assumedSlope;    // 0.7 [0.3..1.5] Higher keeps branches nearer the fall line
uniform float u_assumedShare;    // 1 [0..1] How far the assumed slope replaces the true one
uniform float u_cellSize;        // 0.7 [0.25..4] Small is grainy, and large is swirly
uniform float u_normalisation;   // 0.5 [0..1] Evens out the depth of the gullies
uniform float u_offset;          // 0 [-1..1] -1 only lowers the land, and 1 only raises it
uniform float u_keepHeights;     // 0 [0..1] 1 keeps summits and valleys near their old heights
// @panel u_size length
// @panel u_strength "Gully depth" telling

// The wave of the pivot at a cell's offset from `node`, times its weight, and that weight in z.
vec3 pivotWave(ivec2 node, ivec2 offset, vec2 inside, vec2 across) {
  vec2 fromPivot = inside - vec2(offset) - 0.5 * randomVector(node + offset);
  // exp(-2 distance^2) - 0.01111, which dies 1.5 cells out, before any pivot beyond the nearest
  // sixteen could count. A cubic to the eighth power is good to 4e-5, and faster without a GPU.
  float near = max(2.25 - fromPivot.y * fromPivot.y - fromPivot.x * fromPivot.x, 0.0);
  float bell = 0.56978926 + near * (0.14302042 + near * (0.01676038 + near * 0.0020684));
  bell *= bell;
  bell *= bell;
  return (bell * bell - 0.01111) * vec3(turn(dot(fromPivot, across)), 1.0);
}

// Written out, because a software renderer runs such loops at half the speed.
vec3 rowWaves(ivec2 node, int y, vec2 inside, vec2 across) {
  return pivotWave(node, ivec2(-1, y), inside, across) +
         pivotWave(node, ivec2(0, y), inside, across) +
         pivotWave(node, ivec2(1, y), inside, across) +
         pivotWave(node, ivec2(2, y), inside, across);
}

// "Phacelle" noise: waves that run along `across`, each measured from the pivot of a nearby cell.
// x is the profile, 1 on a rib and -1 in a groove; y is its sine, the steepness of the wall.
vec2 phacelle(vec2 point, vec2 across) {
  ivec2 node = ivec2(floor(point));
  vec2 inside = point - floor(point);
  vec3 sum = rowWaves(node, -1, inside, across) + rowWaves(node, 0, inside, across) +
             rowWaves(node, 1, inside, across) + rowWaves(node, 2, inside, across);
  // A quarter turn puts every pivot halfway up a wall, so the waves bias the height neither way.
  vec2 wave = vec2(-sum.y, sum.x) / sum.z;
  return wave / max(length(wave), max(1.0 - u_normalisation, 0.02));
}

float levelOff(float value) {
  float left = 1.0 - saturated(value);
  return 1.0 - left * left;
}

// A straight ramp with a parabolic toe.
float toe(float value, float radius) {
  return value < radius ? 0.5 * value * value / radius : value - 0.5 * radius;
}

float roundingAt(float profile) {
  float blunt = max(1.0 - u_sharpness, 0.0);
  vec2 radii = vec2(u_creaseRounding, u_ridgeRounding) * min(2.0 - u_sharpness, 1.0) +
               vec2(0.3, 0.7) * blunt;
  return mix(radii.x, radii.y, saturated(profile + 0.5));
}

vec2 direction(vec2 vector) { return vector * inversesqrt(max(dot(vector, vector), 1e-20)); }

// The sum of the amplitudes of so many octaves, from the first one's.
float depthOf(float amplitude, int octaves) {
  return amplitude * (1.0 - pow(u_gain, float(octaves))) / (1.0 - u_gain);
}

void carve(Site at, inout Ground g) {
  // Sharpness past 1 trades gully weight for strength, which points the summits.
  float pointed = 1.0 + 0.35 * max(u_sharpness - 1.0, 0.0);
  float weight = u_weight / pointed;
  float wavelength = u_size * g.size;
  float amplitude = u_strength * u_erosion * pointed * wavelength;
  float rounding = 1.0, steepness = length(g.slope);

  // Where the mask is closed, an octave adds the level of the one before instead of its waves.
  float mask = levelOff(u_landOnset * toe(steepness, u_landRounding * roundingAt(g.rest)));
  float level = g.rest;
  float ridgeMask = levelOff(u_mapLandOnset * steepness), ridge = g.rest;
  vec2 steering = mix(g.slope, u_assumedSlope * direction(g.slope), u_assumedShare);
  float change = 0.0, total = depthOf(amplitude, u_octaves);

  int octave = 0;
  do {  // tested at its end, or a software renderer would run it once more for nothing
    vec2 across = direction(vec2(-steering.y, steering.x));
    vec2 wave = phacelle(at.position / (u_cellSize * wavelength), u_cellSize * across);
    vec2 wall = -TAU / wavelength * weight * amplitude * g.wear * across;
    float shown = resolved(wavelength, at.spacing);
    // Steering as if the walls were flat makes branches meet their parent at a clean angle.
    steering += sign(wave.y) * wall;
    g.slope += (octave < 2 ? shown * mask * wave.y : 0.0) * wall;
    level = mix(level, weight * wave.x, shown * mask);
    float opening = levelOff(u_octaveOnset * toe(abs(wave.y), rounding * roundingAt(wave.x)));
    mask = (1.0 - pow(max(1.0 - mask, 1e-12), u_detail)) * opening;
    // The ridge map's lines are far thinner than their wavelength, so they alias sooner.
    float lined = resolved(0.4 * wavelength, at.spacing);
    ridge = mix(ridge, wave.x, lined * ridgeMask);
    ridgeMask *= mix(1.0, levelOff(u_mapOctaveOnset * abs(wave.y)), lined);

    change += amplitude * level;
    amplitude *= u_gain;
    wavelength /= u_lacunarity;
    rounding *= u_octaveRounding;
  } while (++octave < u_octaves && resolved(wavelength, at.spacing) > 0.0);
  // Octaves too fine to show count as closed.
  change += level * depthOf(amplitude, u_octaves - octave);

  float presence = saturated(20.0 * u_strength * u_erosion * g.wear);
  g.height += g.wear * (change + total * mix(u_offset, -g.rest, u_keepHeights));
  g.relief += total * (1.0 - 0.6 * u_keepHeights) * vec2(-0.65, 0.75) * g.size;
  g.ridge = mix(g.ridge, ridge * (1.0 - ridgeMask), presence);
  g.cavity = mix(g.cavity, 0.5 * g.cavity + change / max(total, 1e-9), presence);
}
