// What the vista's air does to the light on the way to the eye.
#include "sky.glsl"

// The share of the sun's light that reaches a point of the air. air-shadows.glsl defines these,
// and so does copied source.
float landShadow(vec3 position);   // the land alone
float sunlitShare(vec3 position);  // the land and the clouds

// A guess at that, for where no shadows are looked up: a low sun does not reach into the valleys.
float usualSunlitShare(vec3 position) {
  float level = (position.z - e_relief.x) / max(e_relief.y - e_relief.x, 0.01);
  return mix(0.06, 0.95, ramp(0.15, 1.0, 0.8 * level + 1.8 * e_toSun.z - 0.1));
}

// The mean along a straight path of a density that falls off exponentially with height.
float meanDensity(vec2 heights) {
  vec2 ends = max(heights, 0.0);
  float rise = abs(ends.y - ends.x) + 1e-3;
  return exp(-min(ends.x, ends.y)) * (1.0 - exp(-rise)) / rise;
}

// The same for mist, whose density falls as a square from 1 at height 0 to nothing at its top, 1.
float meanMist(vec2 heights) {
  vec2 ends = max(heights, 0.0) + vec2(0.0, 1e-3), left = max(1.0 - ends, 0.0);
  return saturated((pow(left.x, 3.0) - pow(left.y, 3.0)) / (3.0 * (ends.y - ends.x) + 1e-9));
}

// What lies between the eye and a point.
struct AerialPerspective {
  vec3 transmittance;  // the share of the point's light that arrives
  vec3 inscatter;      // the light that the air adds on the way
  vec3 shading;        // what shadows in the air take from that
};

// The path is cut into so many steps. `offset`, from 0 to 1, is where in each the banks of mist and
// the shadows are looked up.
AerialPerspective airAlong(vec3 ray, float distance, float steps, float offset) {
  const float HAZE_HEIGHT = 2.0, MIST_DENSITY = 2.6, MIST_BANKS = 3.0, CLEAR_NEARBY = 0.5;
  Environment around = environment();
  float ground = max(e_sea, e_relief.x), from = min(airStart(ray), distance);
  float mistDepth = (0.07 + 0.2 * u_mist) * max(e_relief.y - e_relief.x, 0.01);
  vec2 phase = phases(dot(ray, e_toSun), 0.42);
  AerialPerspective air = AerialPerspective(vec3(1.0), vec3(0.0), vec3(0.0));
  float blur = clamp(log2(distance) - 2.0, 0.0, 3.0);  // a mipmap level of the banks
  float index = 0.0;
  do {
    vec3 shares = (index + vec3(0.0, 1.0, offset)) / steps;
    vec3 along = mix(vec3(from), vec3(distance), shares * (0.4 + 0.6 * shares));
    vec3 point = e_eye + ray * along.z;
    vec2 heights = e_eye.z + ray.z * along.xy - ground;
    float haze = meanDensity(heights / HAZE_HEIGHT);
    float bank = weatherAt(MIST_BANKS * weatherUv(point.xy), blur).b;
    // A step that crosses many banks takes their mean. One look-up would stand for them all, and
    // draw its bank as a stripe from the ground to the sky.
    bank = mix(saturated(4.0 * (bank - 0.6 + 0.5 * u_mist)), saturated(0.1 + 1.1 * u_mist),
               ramp(0.3, 1.2, along.y - along.x));
    float mist = MIST_DENSITY * u_mist * bank * ramp(0.2, 1.5, along.z / CLEAR_NEARBY) *
                 meanMist(heights / (mistDepth * (0.25 + bank)));
    vec3 loss = haze * (around.gas + around.dust) + mist + 1e-9;
    vec3 kept = exp(-loss * (along.y - along.x)), share = air.transmittance * (1.0 - kept) / loss;
    vec3 sunlit = share * sunlightAbove(around, point.z - e_relief.x) *
                  (haze * (phase.x * around.gas + phase.y * around.dust) + mist * (0.2 + phase.y));
    float lit = sunlitShare(point);
    air.inscatter += lit * sunlit + share * around.skylight * (0.42 * loss + 0.3 * mist);
    air.shading += (1.0 - lit) * sunlit;
    air.transmittance *= kept;
  } while (++index < steps);
  return air;
}

const float BEAMS_REACH = 14.0;  // world units of the air before the sky that can show shadows

// The sky's light, less what shadows take from that much of the air.
vec3 shadedSky(vec3 sky, AerialPerspective air) { return max(sky - 0.5 * air.shading, 0.7 * sky); }

// How far a point has faded into the sky behind it: toward the end of the land, and by the haze of
// a long path. The sea has a horizon instead, past which no more air is counted.
float fadedShare(vec3 position, vec3 transmittance) {
  const float EDGE_WIDTH = 0.7;  // of the haze that a heightmap ends in
  vec2 toEnd = e_landEnds - abs(position.xy + e_anchor);
  float edge = min(EDGE_WIDTH, 0.25 * e_landEnds.y), deep = 1.0 - transmittance.g;
  float shown = ramp(e_far, 0.55 * e_far, distance(position.xy, e_eye.xy)) *
                ramp(0.0, edge, min(toEnd.x, toEnd.y));
  float afar = ramp(4.0, 40.0, distance(position, e_eye));
  return 1.0 - shown * (1.0 - afar * deep * deep);
}

// The distance to the horizon of a sea on a round earth, which bends the light a little.
float seaHorizon() {
  const float EARTH = 7400.0;
  return sqrt(2.0 * EARTH * max(e_eyeHeight - e_sea, 0.001));
}
