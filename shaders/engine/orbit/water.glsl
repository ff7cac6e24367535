// The orbit view's water is a gloss over the look's own colour for it, and mirrors the backdrop.
#include "../water/water.glsl"

WaterStyle waterStyleAt(Surface s, vec2 position) {
  const float GUSTS = 3.0;  // to a world unit
  WaterStyle style;
  style.leastReflectance = 0.14;  // more than real water's, which from so high mirrors little
  style.rippleFootprint = 0.5 * s.spacing;
  style.rippleBend = 0.1;  // what it mirrors is far nearer to the water than the eye is
  style.opacity = 0.0;
  style.wind = 0.5 + noise(GUSTS * s.position).x;
  return style;
}

vec3 skyMirrored(vec3 ray) { return lookGain() * unfilmic(backdrop(ray, e_toSun)); }

vec3 glitterLight(float glitter) {
  const float SHARE = 0.55;  // of the sunlight, at the most
  return lookGain() * SHARE * luminance(environment().sunlight) * min(glitter, 1.0);
}
