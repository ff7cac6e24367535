// From the linear light of a view in perspective to the display.
#include "../../api/colour.glsl"
#include "../../api/noise.glsl"

// Through the film curve, with half a code of noise that hides the bands in the sky.
vec4 toneMapped(vec3 light, ivec2 pixel) {
  return vec4(toDisplay(filmic(finite(light))) + (random(pixel) - 0.5) / 255.0, 1.0);
}
