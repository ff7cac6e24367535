// From the linear light of a view in perspective to the display.
#include "../../api/colour.glsl"
#include "../../api/noise.glsl"

// Through the film curve, with half a code of noise that hides the bands in the sky. `toe` is the
// light below which the picture falls away to a true black, as a photograph's does. The
// highlights gain as much, and so reach white.
vec4 toneMapped(vec3 light, ivec2 pixel, float toe) {
  const float SHOULDER = 6.0;
  vec3 exposed = filmic(finite(light));
  exposed *= (1.0 + toe + SHOULDER * toe * sqrt(exposed)) * exposed / (exposed + toe + 1e-9);
  return vec4(toDisplay(exposed) + (random(pixel) - 0.5) / 255.0, 1.0);
}
