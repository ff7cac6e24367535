// How much of the environment's light reaches a surface. The vista is lit as the outdoors is. The
// map and the orbit view are lit as a model in a studio would be, so that its shapes read well.
#include "../../api/material.glsl"

// The sun, the sky, and what the land throws back. `sunStrength` scales the direct sun alone.
vec3 outdoorLight(Surface s, float sunStrength) {
  const float SKY_ON_A_WALL = 0.72;    // against level ground
  const float SKY_TOWARD_SUN = 0.2;    // the sky is this much brighter on the sun's side
  const vec2 BOUNCE = vec2(0.02, 0.09);  // sunlight off the land, on level ground and on a wall
  Environment around = environment();
  float direct = saturated(dot(s.normal, s.toSun)) * s.sunlight * sunStrength;
  float sky = mix(SKY_ON_A_WALL, 1.0, s.normal.z) + SKY_TOWARD_SUN * dot(s.normal.xy, s.toSun.xy);
  float bounce = saturated(3.0 * s.toSun.z) * mix(BOUNCE.y, BOUNCE.x, s.normal.z);
  return around.sunlight * (direct + bounce * s.skylight) + around.skylight * (sky * s.skylight);
}

// Like an eye, the studio adapts in part to a low sun.
float studioSunShare(Surface s) {
  const float WRAP = 0.06;  // the light that creeps round past the terminator
  const float ADAPTATION = 0.7;
  return saturated(mix(dot(s.normal, s.toSun), 1.0, WRAP)) * s.sunlight / (ADAPTATION + s.toSun.z);
}

// The studio's sky is brighter to one side of the sun, so that slopes in the shade keep their form.
// Some of it glances off the surface uncoloured, which keeps the shade of red rock cool.
vec3 studioSkylight(Surface s, vec3 albedo, vec3 sky) {
  const mat2 SUN_TO_FILL = mat2(0.3, -0.85, 0.85, 0.3);
  const float LEVEL = 1.15, SCATTERED = 0.85, GLANCING = 0.035;
  float share = s.skylight * (LEVEL + dot(s.normal.xy, SUN_TO_FILL * s.toSun.xy));
  return (SCATTERED * albedo + GLANCING) * sky * share;
}

// The share of the light that the studio's haze replaces. It pools in low ground, and thickens
// toward the back of the block.
float studioHazeShare(Surface s, float amount) {
  const float TOP = 0.9;  // the level that the pools reach
  float low = saturated(TOP - s.level);
  float pooled = low * low * low * (2.0 - s.toEye.z);
  float depth = amount * (pooled + s.distance * s.distance * (0.2 + 0.7 * low));
  return depth / (1.0 + depth);
}
