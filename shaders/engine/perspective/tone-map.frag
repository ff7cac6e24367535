// One sample of the picture. GIVES_LIGHT leaves out the film curve, and DECODES only the encoding
// for the display.
#include "tone-map.glsl"

uniform sampler2D t_light;
uniform ivec2 e_corner;       // of the target in the whole image
uniform ivec2 e_lightCorner;  // of t_light in the whole image
uniform vec2 e_toMiddle;      // from a pixel of the image to its sample, measured from the middle
uniform float e_toe;
out vec4 o_colour;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + e_corner;
  vec3 light = texelFetch(t_light, pixel - e_lightCorner, 0).rgb;
#if defined(GIVES_LIGHT)
  const float SUN_ROOM = 65536.0;  // finite() has the limit of half floats, which the sun is over
  o_colour = vec4(max(finite(light / SUN_ROOM) * SUN_ROOM, 0.0), 1.0);
#elif defined(DECODES)
  o_colour = vec4(min(filmic(finite(light)), 1.0), 1.0);
#else
  o_colour = toneMapped(light, ivec2(floor(vec2(pixel) + 0.75 + e_toMiddle)), e_toe);
#endif
}
