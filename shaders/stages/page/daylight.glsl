#include "../../lib/air-textures.glsl"

uniform sampler2D t_daylight;

vec3[7] landDaylight() {
  vec3 values[7];
  for (int index = 0; index < 7; index++)
    values[index] = texelFetch(t_daylight, ivec2(index, 0), 0).rgb;
  return values;
}
