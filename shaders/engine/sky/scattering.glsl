// The light of the sky in each direction, for a sun whose light on a white wall is 1.
#include "atmosphere.glsl"
#include "sky-table.glsl"

// Rayleigh's phase function, and Henyey and Greenstein's, each with a mean of a quarter.
vec2 phases(float cosine, float forward) {
  float square = forward * forward, spread = 1.0 + square - 2.0 * forward * cosine;
  return 0.25 * vec2(0.75 * (1.0 + cosine * cosine), (1.0 - square) / (spread * sqrt(spread)));
}

// Light that was scattered before, mostly higher up, and so comes from every side.
vec3 ambientOf(Medium air) {
  const float STRENGTH = 0.13;
  vec3 scattered = 1.0 - exp(-2.0 * (air.gas * GAS_HEIGHT + air.dust * DUST_HEIGHT));
  return STRENGTH * sunlightAt(air, above(12.0)) * (0.35 + 1.8 * scattered) * sqrt(0.1 + e_toSun.z);
}

vec3 scatteredAt(Medium air, vec3 densities, vec2 phase, vec3 sunlight, vec3 ambient) {
  return air.gas * densities.x * (phase.x * sunlight + ambient) +
         air.dust * densities.y * (phase.y * sunlight + ambient);
}

// At a place of the sky's table.
vec3 scatteredLight(vec2 uv) {
  const int STEPS = 20;
  vec3 ray = skyDirection(uv), eye = above(OBSERVER);
  Medium air = medium();
  vec2 phase = phases(dot(ray, northernSun()), 0.72);
  vec3 ambient = ambientOf(air), light = vec3(0.0), through = vec3(1.0);
  float whole = toSkyTop(eye, ray);
  for (int index = 0; index < STEPS; index++) {
    float share = (float(index) + 0.5) / float(STEPS);
    vec3 point = eye + ray * whole * share * share, densities = densitiesAt(point);
    vec3 loss = lossOf(air, densities) + 1e-9,
        kept = exp(-loss * whole * 2.0 * share / float(STEPS));
    vec3 source = scatteredAt(air, densities, phase, sunlightAt(air, point), ambient) / loss;
    light += through * (1.0 - kept) * source;
    through *= kept;
  }
  // Air near the ground lies partly in the land's shadow, the more so the lower the sun.
  const vec3 GROUND = vec3(1.0, 1.0, 0.0);
  vec3 sunlight = sunlightAt(air, eye) * mix(0.14, 1.0, ramp(0.05, 0.6, e_toSun.z));
  vec3 near = scatteredAt(air, GROUND, phases(dot(ray, northernSun()), 0.5), sunlight,
                          ambient) / lossOf(air, GROUND);
  light = mix(near, light, saturated(uv.y / HORIZON_ROW));
  // An overcast sky is grey.
  return saturation(light, 1.0 - 0.6 * pow(u_clouds, 4.0));
}
