// White water: whitecaps at sea, lines of surf that run to a shore, and rapids.
#include "breakers.glsl"
#include "ripples.glsl"

struct Foam {
  float share;    // of the water that is white
  float aerated;  // from 0 to 1: bubbles under the surface, which make the water milky
  vec2 lumps;     // the slope of the froth
  vec2 swell;     // the slope of a wave that rears up toward the shore
};

const float MEAN_MAGNITUDE = 0.2;  // of a noise
const float FOAM_LACUNARITY = WAVE_STRIDE > 1.0 ? 8.0 : 2.0;  // a moving picture skips sizes

// The lace that foam thins into, from 0 along its threads to about 1 in its holes, and in yz the
// slope of its lumps.
vec3 laceAt(vec2 position, float spacing) {
  const float GAIN = 0.93;  // from one size to the next
  float frequency = 64.0, weight = 0.36;
  vec3 sum = vec3(0.5, 0.0, 0.0);
  vec2 bent = vec2(0.0);
  do {
    vec3 wave = noise(frequency * e_anchor, frequency * position + bent);
    wave.x = abs(wave.x) - MEAN_MAGNITUDE;
    sum += weight * resolved(1.0 / frequency, spacing) * wave;
    bent = 0.2 * wave.yz;
    weight *= frequency < 256.0 ? 1.3 : GAIN;
    frequency *= FOAM_LACUNARITY;
  } while (frequency * spacing < 0.5 && frequency < 2e4);
  return sum;
}

Foam seaFoam(Surface s, Shoal shoal, vec2 position, float spacing) {
  vec3 lace = laceAt(position, mix(s.spacing, spacing, 0.3));
  vec2 surf = surfAt(s, shoal, position, lace.x);
  // Whitecaps form on the crests of a long wave, where its groups are highest.
  vec3 groups = noise(96.0 * e_anchor, 96.0 * position);
  float crest = 0.3 * waveTrain(position, vec2(1.0, 0.625), 48.0, groups.xx).x + groups.x;
  crest += 0.6 * (s.wind - 0.5) - 0.5 * (lace.x - 0.5);
  float whitecaps = 0.7 * ramp(0.5, 1.0, u_waves) * ramp(0.55, 1.1, crest);
  float amount = max(surf.x, whitecaps), edge = 0.2 + min(40.0 * spacing, 0.2);
  // Old foam is a thin film, and only a breaker's is quite white.
  float share = saturated(0.5 + (amount - lace.x) / (2.0 * edge)) * saturated(1.6 * amount);
  return Foam(share, 1.6 * sqrt(amount), (0.1 + 0.5 * ramp(0.6, 1.1, amount)) * lace.yz,
              -surf.y * normalize(shoal.slope + 1e-6));
}

// A river is drawn flat too. This moves a point to the first standing wave that the eye meets.
void ontoRapids(Surface s, inout vec3 position) {
  const float TALLEST = 0.001, FINEST = 0.0006;  // from trough to crest; a spacing
  float tallest = min(TALLEST * ramp(0.05, 0.45, length(s.flow)), 2.0 * s.water);
  if (BREAKER_STEPS == 0.0 || tallest < s.footprint) return;
  vec2 back = tallest * s.toEye.xy / max(s.toEye.z, 0.06);
  float share = 1.0, above = 1.0, before;
  do {
    share -= 1.0 / BREAKER_STEPS;
    before = above;
    above = share - 0.35 - 0.6 * flowingBoils(position.xy + share * back, FINEST, s.flow).x;
  } while (above > 0.0 && share > 0.01);
  position.xy += back * (share + saturated(-above / max(before - above, 1e-4)) / BREAKER_STEPS);
}

// A river's froth, from half a metre down to single bubbles: about -1 in its holes to 1 along its
// threads, and in yz the slope of its lumps. It rides on the flow, as the boils do.
vec3 frothAt(vec2 position, vec2 flow, float spacing) {
  const float COARSEST = 2048.0, FINEST = 1e5;  // to a world unit
  const float GAIN = 0.9, BENDING = 0.3;        // what each size passes on to the next
  vec3 rides = ridesOnFlow(), sum = vec3(0.0);
  vec2 first = position - rides.x * flow, second = position - rides.y * flow, bent = vec2(0.0);
  float weight = 1.0;
  for (float frequency = COARSEST; frequency * spacing < 0.5 && frequency < FINEST;
       frequency *= FOAM_LACUNARITY) {
    vec3 a = noise(frequency * e_anchor, frequency * first + bent);
    vec3 b = noise(frequency * e_anchor, frequency * second + bent + 0.5);
    vec3 wave = mix(a, b, rides.z);
    wave.x = MEAN_MAGNITUDE - mix(abs(a.x), abs(b.x), rides.z);
    sum += weight * resolved(1.0 / frequency, spacing) * wave;
    bent = BENDING * wave.yz;
    weight *= GAIN;
  }
  return sum;
}

// A river breaks over ledges in its bed, and the foam trails downstream from each in streaks. Only
// where it falls is it white all over. `boils` is from flowingBoils(), and `wake` is 1 just
// behind a boulder.
Foam riverFoam(Surface s, vec2 position, vec3 boils, float wake, float spacing) {
  const float TRAIL = 0.0007, LEDGES = 192.0;  // world units between the points asked; to a unit
  float speed = length(s.flow), river = saturated(8.0 * speed);
  vec2 upstream = -TRAIL * s.flow / max(speed, 1e-3);
  float ledges = 0.0, streaks = 0.0;
  for (float back = 0.0; back < 5.0 * river; back++) {
    vec2 point = position + back * upstream;
    ledges += (0.45 - 0.08 * back) * noise(LEDGES * e_anchor, LEDGES * (point + back * upstream)).x;
    streaks += 0.45 * noise(1024.0 * e_anchor, 1024.0 * point).x;
  }
  float falls = ramp(0.15, 0.9, length(s.slope)) * (0.3 + 0.7 * noise(40.0 * s.position).x);
  float rapids = 0.2 + 0.5 * saturated(speed) + ledges * resolved(0.015, spacing) + falls + wake;
  float white = rapids + 0.55 * boils.x + 0.4 * streaks * resolved(0.002, spacing);
  float moving = ramp(0.1, 0.4, speed) * ramp(0.0, 0.0005, s.water + 0.001 * (falls + wake));
  vec3 froth = frothAt(position, s.flow, mix(s.spacing, spacing, 0.15));
  // It thins into threads, and only where it has just broken is it quite white.
  float share = ramp(0.52, 0.98, white + 0.7 * froth.x) * mix(0.35, 1.0, ramp(0.45, 0.95, white));
  return Foam(moving * share, moving * ramp(0.15, 0.9, rapids), 0.55 * boils.yz + 0.4 * froth.yz,
              vec2(0.0));
}

Foam foamAt(Surface s, Shoal shoal, vec2 position, vec3 boils, float wake, float spacing) {
  Foam foam = Foam(0.0, 0.0, vec2(0.0), vec2(0.0));
  if (!IN_VISTA || !GIVES_MATERIAL) return foam;
  if (hasSurf(s)) foam = seaFoam(s, shoal, position, spacing);
  if (WATERED && length(s.flow) > 0.1) foam = riverFoam(s, position, boils, wake, spacing);
  return foam;
}
