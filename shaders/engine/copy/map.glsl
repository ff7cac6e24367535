// The land from above.
#include "land.glsl"

vec4 drawPixel(vec2 pixel, vec2 size, float seconds) {
  move(seconds);
  e_relief = landRelief();
  float spacing = u_scale / size.y;
  vec2 position = e_middle - e_anchor + (pixel - 0.5 * size) * spacing;
  Surface s = landSurface(position, spacing);
  s.sunlight = mix(1.0, landLight(vec3(position, s.height), spacing).x, u_shadows);
  return vec4(toDisplay(finite(shade(s))), 1.0);
}
