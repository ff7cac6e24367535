// Ripples on the sea, and how much of the light they mirror.
#include "../../api/noise.glsl"
#include "../camera.glsl"

uniform vec2 e_rippleDrift;  // how far the wind has blown them, in world units

struct Ripples {
  vec2 slope;
  float roughness;  // the slope of those too small to show
};

// `spacing` is what a pixel covers along the line of sight, and `wind` runs from 0 to 1.
Ripples ripplesAt(vec2 position, float spacing, float wind) {
  const mat2 ACROSS_WIND = mat2(0.875, -0.25, 0.5, 0.375);  // crests are long; exact in a float
  const float CALM = 0.004, ROUGH = 0.364;                // slopes
  // Gusts ruffle a calm lake in patches, and change a rough sea less.
  float gusting = mix(0.25 + 1.5 * wind * wind, 0.6 + wind, u_waves);
  float steepness = mix(CALM, ROUGH, u_waves * u_waves) * gusting;
  // Three of the octaves, from the finest that shows.
  float octave = clamp(log2(1.0 / (1.3 * spacing)) / 2.0, 3.0, 6.5), first = floor(octave);
  Ripples ripples = Ripples(vec2(0.0), steepness * (0.4 + 0.2 * (6.5 - octave)));
  for (int index = 0; index < 3; index++) {
    float frequency = exp2(2.0 * (first - float(index)));
    float share = index == 0 ? octave - first : index == 1 ? 1.0 : 1.0 - octave + first;
    share *= resolved(1.7, spacing * frequency) * saturated(frequency / 256.0 + 0.25);
    vec2 blown = e_rippleDrift * (mod(first - float(index), 2.0) < 0.5 ? vec2(1.0) :
                                  vec2(0.3, 1.4));
    vec3 wave = noise(ACROSS_WIND * e_anchor * frequency,
                      ACROSS_WIND * (position - blown) * frequency);
    ripples.slope += steepness * share * wave.yz * ACROSS_WIND;
  }
  return ripples;
}

// On a river, two sets of ripples ride the flow in turn, each fading before it has stretched.
Ripples flowingRipples(vec2 position, float spacing, float wind, vec2 flow) {
  const float RIDE = 0.004, RATE = 200.0;  // world units; rides for each unit of the ripples' drift
  if (!WATERED) return ripplesAt(position, spacing, wind);
  vec2 phases = fract(RATE * (e_rippleDrift.x + e_rippleDrift.y) + vec2(0.0, 0.5));
  wind += 1.2 * length(flow);
  Ripples one = ripplesAt(position - RIDE * phases.x * flow, spacing, wind);
  Ripples other = ripplesAt(position - RIDE * phases.y * flow, spacing, wind);
  return Ripples(mix(one.slope, other.slope, abs(2.0 * phases.x - 1.0)), one.roughness);
}

// Christophe Schlick's fit to Fresnel's reflectance, for water.
float reflectance(float cosine) {
  float glancing = 1.0 - saturated(cosine), square = glancing * glancing;
  return 0.025 + 0.975 * square * square * glancing;
}

// The sun's glitter, as a factor on its light.
float glitter(vec3 normal, vec3 toEye, float roughness) {
  vec3 halfway = normalize(toEye + e_toSun), apart = halfway - normal;
  float spread = 0.3 * roughness * roughness + 1e-4;
  return reflectance(dot(halfway, toEye)) * min(exp(-dot(apart, apart) / spread) * 0.1 / spread,
                                                300.0);
}
