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

// The sea's bed as a wave feels it, without the bumps that are shorter than the wave.
struct Shoal {
  float depth;
  vec2 slope;
};

// 0 at the shore, and 1 where waves begin to break. The distance to the shore is about the depth
// over the slope of the bed.
float acrossSurf(float depth, float steepness) {
  const float WIDEST = 0.11;  // world units
  return max(depth, 0.0) / (clamp(steepness, 0.07, 0.6) * WIDEST * (0.1 + 0.9 * seaRoughness()));
}

// Waves shorten as the water shallows, so there are this many to each factor of e in its depth,
// counted from a little above the shore.
const float WAVES_PER_FOLD = 1.25, SWASH_HEIGHT = 0.0011;

// A whole number at the front of each wave, which grows seaward.
float wavePhase(float depth, vec2 position) {
  const float HERTZ = 0.11;
  float bends = 0.8 * noise(5.0 * e_anchor, 5.0 * position).x +
                0.3 * noise(24.0 * e_anchor, 24.0 * position).x;
  return WAVES_PER_FOLD * log(1.0 + max(depth, 0.0) / SWASH_HEIGHT) + bends + cycleAt(HERTZ);
}

// 0 over a level or a deep bed, where lines of equal depth wander too far apart to pass for waves.
float steersWaves(Shoal shoal) {
  const vec2 LONGEST = vec2(0.06, 0.15);  // world units between them, over which that happens
  float wavelength = (SWASH_HEIGHT + shoal.depth) / (WAVES_PER_FOLD * length(shoal.slope) + 1e-4);
  return ramp(LONGEST.y, LONGEST.x, wavelength);
}

// The share of its full height that a wave has: a steep face, and a long back.
float waveProfile(float behind) { return ramp(0.86, 1.0, behind) + ramp(0.55, 0.03, behind); }

// The sea is drawn as a plane. This follows the line of sight back from there to the first breaker
// that it meets, and moves the point to that.
void ontoBreakers(Surface s, inout Shoal shoal, inout vec3 position) {
  const float TALLEST = 0.0026, TO_DEPTH = 0.7, SPRAY = 512.0;  // a height; a ratio; to a unit
  if (BREAKER_STEPS == 0.0) return;
  float tallest = min(TALLEST * seaRoughness(), TO_DEPTH * max(s.water, 0.0)) *
                  steersWaves(shoal);
  vec2 back = tallest * s.toEye.xy / max(s.toEye.z, 0.04);
  float shoaling = clamp(dot(shoal.slope, back), -0.5 * shoal.depth, 0.5 * shoal.depth);
  vec2 phases = vec2(wavePhase(shoal.depth, position.xy),
                     wavePhase(shoal.depth - shoaling, position.xy + back));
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
  shoal.depth -= share * shoaling;
}

// In x, how much foam the breakers leave, from 0 to 1, and in y the slope of the face of each. One
// is white along its front and trails lace.
vec2 surfAt(Surface s, Shoal shoal, vec2 position, float lace) {
  const float DEEPEST = 0.014;  // in which the roughest sea breaks
  const float FILM_DEPTH = 0.0007;  // under which foam thins away
  float across = shoal.depth / (DEEPEST * (0.1 + 0.9 * seaRoughness())),
        steered = steersWaves(shoal);
  float phase = wavePhase(shoal.depth, position);
  // Each wave breaks in its own places, and its white water spills down its face.
  vec3 breaks = noise(16.0 * e_anchor, 16.0 * position + 0.7 * turn(0.25 * floor(phase + 0.3)));
  float broken = ramp(0.8, 0.5, across - (0.5 + across) * breaks.x + 0.2 * (lace - 0.5));
  float behind = fract(phase + broken * (0.09 + 0.2 * (lace - 0.5)));
  float burst = saturated(0.55 + 1.6 * noise(32.0 * e_anchor, 32.0 * position).x);
  float trail = (0.25 + 0.35 * burst) * (1.0 - 0.8 * behind);
  float front =
      ramp(0.0, 0.025, behind) * (saturated(0.85 + 1.5 * breaks.x) * exp(-7.0 * behind) + trail);
  // Water bursts white against rocks, more in some places, and thins to a film on a beach.
  float rocky = ramp(0.25, 0.5, length(s.slope)), offshore = acrossSurf(s.water, s.steepness);
  rocky *= ramp(0.6, 0.2, s.water / DEEPEST);
  float wash = (0.25 + mix(0.4, 1.0, rocky) * burst) * ramp(0.5, 0.0, offshore) *
               ramp(DEEPEST, 0.0, s.water);
  front = mix(0.25, front, steered) * mix(0.5, 1.0, ramp(0.0, 0.08, across));
  float face = ramp(0.72, 0.94, fract(phase)) * ramp(1.0, 0.97, fract(phase)) *
               ramp(0.02, 0.2, across) * ramp(1.2, 0.7, across) * steered;
  float foam = max(front * broken, wash * (1.0 - 0.8 * face));
  // The last of a wave runs up the shore in tongues, with a clear film between them.
  foam *= ramp(0.0, FILM_DEPTH * exp2(5.0 * (lace - 0.5) - 2.0 * (burst - 0.5)), s.water);
  return saturated(4.0 * seaRoughness()) * vec2(foam, face * (0.7 + 0.5 * breaks.x));
}
