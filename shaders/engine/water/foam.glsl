// White water: whitecaps at sea, lines of surf that run to a shore, and rapids.
#include "../../api/surface.glsl"
#include "../absent.glsl"
#include "ripples.glsl"
#include "sea-height.glsl"

// The lace that foam thins into, from 0 along its threads to about 1 in its holes.
float laceAt(vec2 position, float spacing) {
  const float MEAN = 0.2, RATIO = 0.62;  // of a noise's magnitude; from one size to the next
  float frequency = 64.0, weight = 1.0, sum = 0.0;
  vec2 bent = vec2(0.0);
  do {
    vec3 wave = noise(frequency * e_anchor, frequency * position + bent);
    sum += weight * (abs(wave.x) - MEAN) * resolved(1.0 / frequency, spacing);
    bent = 0.5 * wave.yz;
    weight *= frequency < 512.0 ? 1.0 : RATIO;
    frequency *= WAVE_STRIDE > 1.0 ? 8.0 : 2.0;
  } while (frequency * spacing < 0.5 && frequency < 2e4);
  return 0.5 + sum;
}

// How much foam the breakers leave, from 0 to 1. Each is white along its front and trails lace.
float surfAmount(Surface s, vec2 position) {
  const float LINES = 3.2, HERTZ = 0.11, WIDEST = 0.11;  // across the surf; its width at most
  float roughSea = ramp(0.35, 0.9, u_waves);
  vec3 sets = noise(8.0 * e_anchor, 8.0 * position),
       bends = noise(32.0 * e_anchor, 32.0 * position);
  // The distance to the shore is about the depth over the slope of the bed.
  float fromShore = max(s.water, 0.0) / clamp(s.steepness, 0.07, 0.6);
  float across = fromShore / (WIDEST * (0.1 + 0.9 * roughSea) * (0.8 + 0.7 * sets.x));
  float behind = fract(LINES * sqrt(across) + 0.9 * sets.x + 0.35 * bends.x + cycleAt(HERTZ));
  float breaker = ramp(0.0, 0.04, behind) * exp(-4.0 * behind) * (1.05 + 0.9 * bends.x);
  float wash = 0.33 * saturated(1.0 - across) * saturated(1.0 - across) + ramp(0.12, 0.0, across) *
                                                                         min(s.steepness, 0.4);
  return saturated(4.0 * roughSea) * (breaker * ramp(1.2, 0.7, across) + wash);
}

// The share of the water that is white. `boils` is flowingBoils()' noise.
float foamShare(Surface s, vec2 position, Ripples ripples, float boils, float spacing) {
  float speed = length(s.flow), river = saturated(8.0 * speed), share = 0.0;
  if (MAY_HAVE_SURF && u_waves > 0.35 && s.height < e_sea + 0.001) {
    float whitecaps = 0.6 * ramp(0.5, 1.0, u_waves) * ramp(0.35, 1.0, ripples.crest + s.wind - 0.6);
    float amount = max(surfAmount(s, position), whitecaps);
    float edge = 0.28 + min(40.0 * spacing, 0.3);
    share = saturated(0.5 + (amount - laceAt(position, spacing)) / (2.0 * edge));
    share *= saturated(5.0 * amount) * (1.0 - river);
  }
  if (!WATERED) return share;
  // A river breaks over ledges in its bed, and the foam trails downstream from each. Only where it
  // falls is it white all over.
  vec2 upstream = -0.002 * s.flow / max(speed, 1e-3);
  float ledges = 0.0;
  for (float back = 0.0; back < 4.0 * river; back++) {
    ledges += (0.5 - 0.1 * back) * noise(128.0 * e_anchor, 128.0 * (position + back * upstream)).x;
  }
  float falls = ramp(0.15, 0.9, length(s.slope)) * (0.3 + 0.7 * noise(40.0 * s.position).x);
  float rapids = 0.45 * saturated(speed) + 1.0 * ledges * resolved(0.02, spacing) + falls;
  float white = ramp(0.42, 1.0, rapids + 0.6 * boils);
  return max(share, white * river * ramp(0.1, 0.4, speed));
}
