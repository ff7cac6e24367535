// Waves that rear up as the sea shallows, and break. They run along the lines of equal depth.
#include "../../api/surface.glsl"
#include "../absent.glsl"
#include "../camera.glsl"
#include "../clock.glsl"
#include "sea-height.glsl"

#ifdef QUICK
const float BREAKER_STEPS = 0.0;
#else
const float BREAKER_STEPS = 9.0;
#endif

bool hasSurf(Surface s) { return MAY_HAVE_SURF && u_waves > 0.35 && s.height < e_sea + 0.001; }

float seaRoughness() { return ramp(0.35, 0.9, u_waves); }

// 0 at the shore, and 1 where waves begin to break. The distance to the shore is about the depth
// over the slope of the bed.
float acrossSurf(float depth, float steepness) {
  const float WIDEST = 0.11;  // world units
  return max(depth, 0.0) / (clamp(steepness, 0.07, 0.6) * WIDEST * (0.1 + 0.9 * seaRoughness()));
}

// A whole number at the front of each wave, which grows seaward.
float wavePhase(float depth, float steepness, vec2 position) {
  const float FIRST = 0.0009, HERTZ = 0.11;  // the depth between the shore and the first line
  depth /= clamp(steepness / 0.3, 1.0, 4.0);  // or they would crowd against a steep shore
  return sqrt(max(depth, 0.0) / FIRST) + 0.8 * noise(5.0 * e_anchor, 5.0 * position).x +
         cycleAt(HERTZ);
}

// The share of its full height that a wave has: a steep face, and a long back.
float waveProfile(float behind) { return ramp(0.86, 1.0, behind) + ramp(0.55, 0.03, behind); }

// The sea is drawn as a plane. This follows the line of sight back from there to the first breaker
// that it meets, and moves the point to that.
void ontoBreakers(inout Surface s, inout vec3 position) {
  const float TALLEST = 0.0026, TO_DEPTH = 0.7, SPRAY = 512.0;  // a height; a ratio; to a unit
  if (BREAKER_STEPS == 0.0 || !hasSurf(s)) return;
  float tallest = min(TALLEST * seaRoughness(), TO_DEPTH * max(s.water, 0.0)) *
                  ramp(3.0, 1.0, acrossSurf(s.water, s.steepness));
  vec2 back = tallest * s.toEye.xy / max(s.toEye.z, 0.04);
  float shoaling = clamp(dot(s.slope, back), -0.5 * s.water, 0.5 * s.water);
  vec2 phases = vec2(wavePhase(s.water, s.steepness, position.xy),
                     wavePhase(s.water - shoaling, s.steepness, position.xy + back));
  float share = 1.0, above = 1.0, before;
  do {
    share -= 1.0 / BREAKER_STEPS;
    vec2 point = position.xy + share * back;
    float ragged = 0.68 + 0.5 * noise(0.125 * SPRAY * e_anchor, 0.125 * SPRAY * point).x +
                   0.16 * noise(SPRAY * e_anchor, SPRAY * point).x;
    before = above;
    above = share - ragged * waveProfile(fract(mix(phases.x, phases.y, share)));
  } while (above > 0.0 && share > 0.01);
  share += saturated(-above / max(before - above, 1e-4)) / BREAKER_STEPS;
  position.xy += share * back;
  s.water -= share * shoaling;
}

// In x, how much foam the breakers leave, from 0 to 1, and in y the slope of the face of each. One
// is white along its front and trails lace.
vec2 surfAt(Surface s, vec2 position, float lace) {
  float across = acrossSurf(s.water, s.steepness),
        phase = wavePhase(s.water, s.steepness, position);
  // Each wave breaks in its own places, and its white water spills down its face.
  vec3 breaks = noise(16.0 * e_anchor, 16.0 * position + 0.7 * turn(0.25 * floor(phase + 0.3)));
  float broken = ramp(0.9, 0.55, across - 1.3 * breaks.x);
  float behind = fract(phase + broken * (0.09 + 0.1 * (lace - 0.5)));
  float front = ramp(0.0, 0.025, behind) * (0.95 * exp(-7.0 * behind) + 0.42 * (1.0 - behind));
  // Water bursts white against rocks, more in some places, and thins to a film on a beach.
  float rocky = ramp(0.25, 0.5, s.steepness), burst = saturated(0.45 + 1.6 * breaks.x);
  float wash = mix(0.45, burst, rocky) * ramp(mix(0.5, 0.15 + 0.9 * burst, rocky), 0.0, across);
  front *= (1.0 - 0.6 * rocky) * mix(0.45, 1.0, ramp(0.0, 0.15, across));
  float face = ramp(0.8, 0.94, fract(phase)) * ramp(0.02, 0.2, across) * ramp(3.0, 0.7, across);
  return saturated(4.0 * seaRoughness()) *
         vec2(max(front * broken, wash * (1.0 - 0.8 * face)), face * (0.7 + 0.5 * breaks.x));
}
