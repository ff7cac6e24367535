// Waves, from a sea's swell down to a lake's ripples, and how much of the light they mirror.
//
// Waves too small to draw go into the roughness, after Eric Bruneton, Fabrice Neyret and Nicolas
// Holzschuch, "Real-time Realistic Ocean Lighting" (2010).
#include "../../api/noise.glsl"
#include "../camera.glsl"
#include "../clock.glsl"

struct Ripples {
  vec2 slope;
  float roughness;  // the slope of those too small to show
};

#ifdef QUICK
const float WAVE_STRIDE = 2.0, WAVE_OCTAVES = 3.0;
#else
const float WAVE_STRIDE = 1.0, WAVE_OCTAVES = 9.0;
#endif

// A train of waves that come in groups: its height in x and its slope in yz. `way` is in whole
// eighths, so that the anchor lies on a crest, and `groups` is a noise that bends and swells them.
vec3 waveTrain(vec2 position, vec2 way, float frequency, vec2 groups) {
  const float DISPERSION = 0.0395;  // in deep water, hertz for the root of waves to a kilometre
  float hertz = DISPERSION * sqrt(frequency * length(way));
  vec2 wave = turn(dot(position, way) * frequency + 1.6 * groups.x - cycleAt(hertz));
  return saturated(0.6 + groups.y) * vec3(wave.x, -wave.y * (1.0 + 0.6 * wave.x) * normalize(way));
}

// `spacing` is what a pixel covers along the line of sight, and `wind` runs from 0 to 1.
Ripples ripplesAt(vec2 position, float spacing, float wind) {
  const float CALM = 0.004, ROUGH = 0.27;  // the root mean square slopes of all the waves together
  const float SHORTEST = 14.0;             // octaves below a world unit: 6 cm
  // Gusts ruffle a calm lake in lanes, and change a rough sea less.
  float gusting = mix(0.2 + 0.6 * wind + 7.0 * ramp(0.58, 0.9, wind), 0.7 + 0.6 * wind,
                      ramp(0.15, 0.5, u_waves));
  float steepness = mix(CALM, ROUGH, u_waves * u_waves) * gusting;
  float longest = mix(9.5, 3.6, saturated(1.25 * u_waves));
  float finest = clamp(-log2(2.0 * spacing), 0.0, SHORTEST);
  float each = steepness * sqrt(WAVE_STRIDE / (SHORTEST - longest));
  float hidden = saturated((SHORTEST - finest) / (SHORTEST - longest));
  Ripples ripples = Ripples(vec2(0.0), steepness * sqrt(0.05 + 0.7 * hidden));
  float octave = WAVE_STRIDE * ceil(max(finest, 4.0) / WAVE_STRIDE);
  longest = max(longest, finest - WAVE_OCTAVES);
  do {
    float frequency = exp2(octave), side = mod(octave / WAVE_STRIDE, 2.0) - 0.5;
    float shown = saturated(1.0 + (finest - octave) / WAVE_STRIDE) *
                  saturated((octave - longest) / WAVE_STRIDE);
    vec3 groups = noise(0.375 * frequency * e_anchor, 0.375 * frequency * position);
    vec3 waves = waveTrain(position, vec2(0.875, 0.375 + 0.75 * side), frequency, groups.xy) +
                 waveTrain(position, vec2(1.0, 0.875) + side * vec2(0.75, -1.0), frequency,
                           vec2(0.45 * groups.y, groups.z));
    // A rough sea is choppy, with short crests that run every way.
    vec3 chop = noise(frequency * e_anchor, frequency * position + 0.3 * turn(cycleAt(0.2) + side));
    ripples.slope += each * shown * mix(1.5 * waves.yz, 0.8 * waves.yz + 1.5 * chop.yz, u_waves);
    octave -= WAVE_STRIDE;
  } while (octave > longest);
  return ripples;
}

// What rides a river's flow is drawn twice, and each copy fades before it has stretched far.
// Returns how far each has been carried, and in z the share of the second.
vec3 ridesOnFlow() {
  const float RIDE = 0.002, HERTZ = 0.5;  // world units, in rapids
  vec2 phases = fract(cycleAt(HERTZ) + vec2(0.0, 0.5));
  return vec3(RIDE * (phases - 0.5), abs(2.0 * phases.x - 1.0));
}

// Boils and standing waves of a river, from 4 m down: a noise in x, and its gradient in yz.
vec3 boilsAt(vec2 position, float spacing) {
  const float FINEST = 2e4, RATIO = 0.88;  // to a world unit; from one size to the next
  float frequency = 256.0, weight = 1.0;
  vec3 sum = vec3(0.0);
  do {
    sum += weight * resolved(1.0 / frequency, 0.7 * spacing) *
           noise(frequency * e_anchor, frequency * position + 0.35 * sum.yz);
    weight *= WAVE_STRIDE > 1.0 ? RATIO * RATIO : RATIO;
    frequency *= exp2(WAVE_STRIDE);
  } while (frequency * spacing < 0.8 && frequency < FINEST);
  return sum;
}

vec3 flowingBoils(vec2 position, float spacing, vec2 flow) {
  vec3 rides = ridesOnFlow();
  return mix(boilsAt(position - rides.x * flow, spacing),
             boilsAt(position - rides.y * flow + 0.01, spacing), rides.z);
}

// Christophe Schlick's fit to Fresnel's reflectance, for water.
float reflectance(float cosine) {
  float glancing = 1.0 - saturated(cosine), square = glancing * glancing;
  return 0.022 + 0.978 * square * square * glancing;
}

// The sun's glitter, as a factor on its light.
float glitter(vec3 normal, vec3 toEye, float roughness) {
  vec3 halfway = normalize(toEye + e_toSun), apart = halfway - normal;
  float spread = 0.6 * roughness * roughness + 1e-4;
  return reflectance(dot(halfway, toEye)) *
         min(exp(-dot(apart, apart) / spread) * 0.2 / spread, 300.0);
}
