// Displaces a level's ground by the look's crags, but for the banks of its rivers.
#include "node.glsl"

out float o_height;

void main() {
  const vec2 EAST = vec2(1.0, 0.0), NORTH = vec2(0.0, 1.0);
  ivec3 texel = ivec3(gl_FragCoord.xy, p_layer);
  vec2 position = thisPosition();
  vec2 rise = vec2(heightBeside(EAST), heightBeside(NORTH)) -
              vec2(heightBeside(-EAST), heightBeside(-NORTH));
  Surface s = surfaceOf(position + e_anchor, p_nodes.z, heightBeside(vec2(0.0)), e_relief,
                        0.5 * rise / p_nodes.z, texelFetch(t_marks, texel, 0).rgb * 2.0 - 1.0,
                        vec3(0.0, 0.0, 1.0));
  s.incline = 2.0 * texelFetch(t_marks, texel, 0).a;
  vec4 water = WATERED ? texelFetch(t_water, texel, 0) : vec4(-1.0);
  float crags = finite(vec3(cragsAt(withWater(flooded(s), water)))).x;
  o_height = s.height + crags * ramp(0.0, -0.004, water.x);
}
