// The light of the sky in each direction, for a sun whose light on a white wall is 1.
#include "atmosphere.glsl"

// At a place of the sky's table, and on its scale.
vec3 scatteredLight(vec2 uv) {
  const int STEPS = 20;
  vec3 ray = skyDirection(uv), eye = vec3(0.0, 0.0, PLANET + OBSERVER);
  vec3 toSun = vec3(0.0, length(e_trueSun.xy), e_trueSun.z);
  Medium air = medium();
  vec2 phase = phases(dot(ray, toSun), 0.72);
  vec3 light = vec3(0.0), through = vec3(1.0);
  float whole = toSkyTop(eye, ray);
  for (int index = 0; index < STEPS + int(step(2.0, uv.x)); index++) {  // never unrolled
    // Squared, so steps are short near the eye.
    float share = (float(index) + 0.5) / float(STEPS);
    vec3 point = eye + ray * whole * share * share, densities = densitiesAt(point);
    vec3 loss = lossOf(air, densities) + 1e-12;
    vec3 kept = exp(-loss * whole * 2.0 * share / float(STEPS));
    float rise = dot(normalize(point), toSun);
    vec3 sunlight = sunlightAt(air, max(length(point) - PLANET, 0.0), rise);
    vec3 ambient = ambientOf(air, rise);
    vec3 source = air.gas * densities.x * (phase.x * sunlight + ambient) +
                  air.dust * densities.y * (phase.y * sunlight + ambient);
    light += through * (1.0 - kept) * source / loss;
    through *= kept;
  }
  // Where blue gives way to a low sun's orange, three primaries leave a green that no sky has.
  light.g = min(light.g, mix(light.g, 0.5 * (light.r + light.b), 0.75));
  // The earth's shadow is slate blue, since light from the bright side of the sky reaches it.
  light.rg +=
      max(vec2(0.33, 0.4) * light.b - light.rg, 0.0) * 0.65 * ramp(0.03, -0.01, e_trueSun.z);
  // An overcast sky is grey.
  return min(saturation(light, 1.0 - 0.6 * pow(u_clouds, 4.0) * ramp(0.7, 1.2, u_cloudBase)) /
                 skyTableScale(),
             1e4);
}
