// Mountains that ice has cut: cirques, aretes and horns, over talus and long U-shaped valleys.
//
// Each node of a jittered lattice is the head of a trough that runs down toward a main valley. The
// ground is the lowest of all troughs nearby, so crests are left standing between them.
uniform float u_height;   // 2 [0.3..4] Height of the highest summits, in world units
uniform float u_size;     // 11 [4..24] Distance from one main valley to the next, in world units
uniform float u_cirques;  // 1 [0.6..1.6] Size of the cirques, against the mountains' height
uniform float u_youth;    // 0.85 [0..1] From worn, rounded highlands to young alps
uniform float u_floors;   // 0.5 [0..1] Width of the main valleys' floors
// @panel u_height telling length
// @panel u_size telling length
// @panel u_cirques telling
// @panel u_floors "Valley floors"

// Lengths in this file are in heights of the summits, and slopes are true ones.
const float REPOSE = 0.64;  // the slope of loose rock, about 33 degrees

float wallSlope() { return mix(0.7, 1.03, u_youth) * (0.8 + 0.2 * min(u_sharpness, 1.3)); }

// Height and slope at a distance from a trough's middle: a curved floor, straight talus, and past
// `foot` a wall.
vec2 crossSection(float away, float floorWidth, float foot) {
  float curved = min(away, floorWidth), steep = max(away - foot, 0.0);
  float height = REPOSE * (away - curved + 0.5 * curved * curved / floorWidth);
  return vec2(height + (wallSlope() - REPOSE) * steep,
              steep > 0.0 ? wallSlope() : REPOSE * curved / floorWidth);
}

// The main valleys lie where a noise is 0. This is about how far off the nearest is, and in yz the
// way from it.
vec3 fromValley(vec2 point) {
  float wavelength = u_size / u_height;
  vec3 swell = noise(point / wavelength, vec2(0.37, 0.61));
  float perUnit = inversesqrt(dot(swell.yz, swell.yz) + 0.3);
  return perUnit * vec3(wavelength * abs(swell.x), sign(swell.x) * swell.yz);
}

// The smooth minimum of the surfaces that have been cut so far. Their slopes are blended far more
// softly than their heights, or the gullies that steer by them would twist into fins at each crest.
struct Cuts {
  float lowest;
  vec2 weights;  // the sums of those of the heights and of the slopes; the lowest counts 1
  vec3 blend;    // the weighted sum of their gradients, and of how rocky each is
  vec3 wall;     // of the lowest: the nearest point of its wall's foot, and how far past that
};

void cut(inout Cuts cuts, float height, vec3 blend, vec3 wall, float softness) {
  const float SLOPE_SOFTNESS = 0.045;
  vec2 lesser = exp(-min(abs(height - cuts.lowest) / vec2(softness, SLOPE_SOFTNESS), 40.0));
  bool lower = height < cuts.lowest;
  vec2 kept = lower ? lesser : vec2(1.0), added = lower ? vec2(1.0) : lesser;
  cuts = Cuts(min(height, cuts.lowest), kept * cuts.weights + added,
              kept.y * cuts.blend + added.y * blend, lower ? wall : cuts.wall);
}

// Couloirs split a wall, and a cone of talus spreads from the mouth of each. Returns what they add
// to the height, and how far the cones cover the rock. `past` is the distance past the wall's foot.
vec2 conesAndCouloirs(vec2 foot, float past) {
  const float APART = 0.2, APEX = 0.09, PROUD = 0.022, NOTCH = 0.024;
  float aside = 1.2 * APART * abs(noise(foot / APART, vec2(4.1, 2.3)).x);
  float below = max(APEX - past, 0.0), extra = (wallSlope() - REPOSE) * max(past, 0.0);
  float cone = PROUD * ramp(-0.13, 0.02, past) + REPOSE * (below - length(vec2(aside, below)));
  float rock = extra - NOTCH * ramp(-0.04, 0.08, past) * ramp(0.5 * APART, -0.1 * APART, aside);
  return vec2(max(cone * ramp(-0.15, -0.07, past), rock) - extra, ramp(-0.012, 0.004, cone - rock));
}

void land(Site at, inout Ground g) {
  const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
  vec2 plain = TURN * at.position / u_height;
  vec3 winding = noise(0.45 * plain, vec2(5.2, 9.4)), knolls = noise(1.9 * plain, vec2(1.3, 7.1));
  vec3 region = noise(0.13 * plain, vec2(8.5, 1.6)), hummocks = noise(6.3 * plain);
  vec2 point = plain + 0.5 * vec2(winding.x, region.x) + 0.022 * knolls.yz;
  float softness = mix(0.05, 0.001, u_youth) * exp2(1.6 * (1.0 - u_sharpness));
  float cell = 0.95 * u_cirques, wear = 0.75 + 0.25 * u_erosion;

  // The old upland, which the ice has not reached, caps worn country.
  vec3 valley = fromValley(point);
  float upland = mix(0.42, 1.5, u_youth * u_youth) * (1.0 + 0.5 * region.x) + 0.14 * knolls.x;
  Cuts cuts = Cuts(upland, vec2(1.0), vec3(0.27 * knolls.yz, 0.4), vec3(point, -1.0));

  float floorWidth = mix(0.2, 0.8, u_floors), foot = floorWidth + 0.25 * (1.0 + 1.5 * knolls.x);
  float valleyBed = 0.05 * winding.x + 0.04 * region.x - 0.035;
  vec2 side = crossSection(valley.x, floorWidth, foot);
  vec2 toFoot = (foot - valley.x) * valley.yz / (dot(valley.yz, valley.yz) + 0.3);
  cut(cuts, valleyBed + side.x, vec3(side.y * valley.yz, ramp(-0.03, 0.07, valley.x - foot)),
      vec3(point + toFoot, valley.x - foot), softness);

  float fans = -1.0;
  for (int index = 0; index < 16; index++) {
    ivec2 node = ivec2(floor(point / cell - 0.5)) + ivec2(index & 3, index >> 2) - 1;
    vec2 chance = randomVector(node + 131), head = (vec2(node) + 0.5 + 0.4 * chance) * cell;
    vec3 there = fromValley(head);
    vec2 down = -normalize(there.yz + 0.15 * chance.yx), fromHead = point - head;
    float along = clamp(dot(fromHead, down), 0.0, 0.8 * cell);
    vec2 off = fromHead - along * down;
    float away = length(off) + 1e-6, luck = fract(23.0 * chance.x);
    float ownFoot = cell * wear * (0.2 + 0.14 * luck + 0.1 * knolls.x);
    float hanging = (0.36 + 0.2 * fract(41.0 * chance.y)) * (1.0 + 0.6 * region.x) / wear;
    float bed = max(hanging * ramp(0.2, 1.7, there.x) - 0.22 * along, 0.035);
    // A trough closes before its node can leave the sixteen.
    float fromNode = length(fromHead) / cell, closing = 2.0 * ramp(1.2, 1.9, fromNode);
    side = crossSection(away, 0.55 * ownFoot, ownFoot);
    cut(cuts, bed + side.x + closing + step(1.6, fromNode),
        vec3(side.y * off / away - 0.1 * down, ramp(-0.03, 0.07, away - ownFoot)),
        vec3(point + off * (ownFoot / away - 1.0), away - ownFoot), softness);
    // Troughs that open on a main valley spread a fan into it.
    float apex = 0.1 * ramp(0.15, 0.55, there.x) * ramp(1.2, 0.8, there.x) - 0.05;
    fans = max(fans, apex - 0.12 * cell * fromNode - closing);
  }

  vec3 blend = cuts.blend / cuts.weights.y;
  float alone = ramp(0.5, 0.97, 1.0 / cuts.weights.y);  // 0 on a crest, where two troughs meet
  vec2 cones = alone * u_youth * conesAndCouloirs(cuts.wall.xy, cuts.wall.z);
  float rock = blend.z * (1.0 - cones.y);
  float height = cuts.lowest - softness * log(cuts.weights.x) + cones.x;
  height = max(height, fans) + (0.03 * knolls.x + 0.009 * hummocks.x) * (1.0 + 1.5 * rock);

  g.height = u_height * height;
  g.slope = blend.xy * TURN;
  g.relief = u_height * vec2(-0.05, mix(0.45, 0.85, u_youth));
  g.size = 0.5 * u_height;
  g.rest = saturated(1.2 * height - 0.1) * (1.0 - 0.7 * alone);
  // Streams cut the old talus low down, and fresh talus higher up is smooth.
  g.wear = mix(0.2 + 0.35 * ramp(0.3, 0.6, length(blend.xy)) * ramp(0.3, 0.12, height), 1.0, rock);
  g.tint = clamp(1.1 * hummocks.x - 1.3 * knolls.x + 0.8 * winding.x, -1.0, 1.0) * 0.6;
  g.cavity = 0.6 * rock - 0.9 * (1.0 - rock) * ramp(0.35, 0.6, length(blend.xy));
}
