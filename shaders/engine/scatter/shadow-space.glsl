// The space of the maps of the plants' shadows, which look along the sun's rays.
#include "../camera.glsl"

const float SHADOW_DEPTH = 8.0;  // world units that a map reaches each way along them

// A cascade is a map's middle, and in w half its width. x and y run from -1 to 1 across the map,
// and z grows toward the sun, from 0.
vec3 inShadowSpace(vec3 position, vec4 cascade) {
  vec3 across = normalize(vec3(e_toSun.y, -e_toSun.x, 0.0)), offset = position - cascade.xyz;
  return vec3(vec2(dot(offset, across), dot(offset, cross(across, e_toSun))) / cascade.w,
              dot(offset, e_toSun) + SHADOW_DEPTH);
}
