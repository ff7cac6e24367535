// For the passes that draw the air and the clouds: the shadows in them, and where a ray ends.
#include "../field/shadow-heights.glsl"
#include "aerial-perspective.glsl"
#include "clouds.glsl"
#include "environment.glsl"
#include "tables-baked.glsl"

uniform sampler2D t_buffer;    // the depth buffer
uniform float e_shadowsReach;  // how far from the eye the map of shadows is good

const float NO_GROUND = 1e6;

float landShadow(vec3 position) {
  const float SOFTNESS = 0.04;  // world units
  vec2 shadow = shadowHeightsAt(position.xy);
  float known = u_shadows * ramp(e_shadowsReach, 0.7 * e_shadowsReach, distance(position, e_eye));
  return known > 0.0 ? 1.0 - known * ramp(shadow.y + SOFTNESS, shadow.x - SOFTNESS, position.z)
                     : 1.0;
}

float sunlitShare(vec3 position) {
#ifdef QUICK  // one step along a ray would show the shape of every shadow
  return usualSunlitShare(position);
#else
  return landShadow(position) * cloudShadow(position);
#endif
}

// The distance to what a value of the depth buffer holds, or to the sea, which the mesh leaves out.
float distanceTo(float stored, vec3 ray) {
  float ground = stored < 1.0 ? e_near / (1.0 - stored) / dot(ray, e_forward) : NO_GROUND;
  bool seesSea = hasSea() && ray.z < 0.0 && e_eye.z > e_sea;
  float sea = seesSea ? min((e_sea - e_eye.z) / ray.z, seaHorizon()) : NO_GROUND;
  return ground < NO_GROUND && e_eye.z + ground * ray.z > e_sea + 0.002 ? ground : min(ground, sea);
}
