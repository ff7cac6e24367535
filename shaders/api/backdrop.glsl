// For a look's `sky`, which is the background of the orbit view.
#include "surface.glsl"

// A sky from three colours, with a glow on the side of the sun.
vec3 skyOf(vec3 ray, vec3 toSun, vec3 zenith, vec3 horizon, vec3 below) {
  vec3 colour = mix(horizon, zenith, ramp(-0.02, 0.42, ray.z));
  colour = mix(colour, below, ramp(0.08, -0.3, ray.z));
  float toward = 0.5 + 0.5 * dot(ray, toSun);
  return filmic(colour * (0.85 + 0.5 * toward * toward * vec3(1.2, 1.0, 0.8)));
}

vec3 usualSky(vec3 ray, vec3 toSun) {
  vec3 dusk = saturation(hueOf(LOWLAND), 0.45);
  return skyOf(ray, toSun, 0.07 * dusk, 0.34 * saturation(hueOf(CREST), 0.8), 0.035 * dusk);
}
