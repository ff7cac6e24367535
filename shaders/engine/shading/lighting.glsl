// How much of the environment's light reaches a surface. The vista is lit as the outdoors is. The
// map and the orbit view are lit as a model in a studio would be, so that its shapes read well.
#include "../../api/material.glsl"
#include "dusk.glsl"

// A factor on all the light of a look, for the hour and for `exposure`. The vista's environment
// has both in it already, so there a material needs none. A colour to show is not exposed.
vec3 lookGain() {
  if (!LIT || (IN_VISTA && GIVES_MATERIAL)) return vec3(1.0);
  return duskTint() * (GIVES_COLOUR ? 1.0 : exp2(u_exposure));
}

// The sun, the sky, and what the land throws back. `sunStrength` scales the direct sun alone.
vec3 outdoorLight(Surface s, vec3 albedo, float sunStrength) {
  const float SKY_ON_A_WALL = 0.7;   // against level ground
  // The sky is this much brighter on the sun's side, by day and under the glow of a low sun.
  const vec3 DAY_SIDE = vec3(0.2), GLOW_SIDE = vec3(0.78, 0.58, 0.33);
  const float SUNLIT_AROUND = 0.3;   // the share of the land in sight that the sun is full on
  Environment around = environment();
  vec3 sunlight = sunlightAbove(around, s.height - s.relief.x);
  float direct = saturated(dot(s.normal, s.toSun)) * s.sunlight * sunStrength;
  float sunward = dot(s.normal.xy, s.toSun.xy);
  vec3 sky = mix(SKY_ON_A_WALL, 1.0, s.normal.z) + sunward * (1.0 + 0.5 * sunward) *
                 mix(DAY_SIDE, GLOW_SIDE, ramp(0.35, 0.05, s.toSun.z));
  // The land that hides the sky is taken to be of this point's own stuff, and gives some light
  // back: red into a canyon, and much off snow.
  float walled = saturated(1.15 - s.skylight * (0.5 + 0.5 * s.normal.z)) * sqrt(s.skylight);
  vec3 onLand =
      SUNLIT_AROUND * sunlight * saturated(0.15 + 2.0 * s.toSun.z) + 0.6 * around.skylight;
  return sunlight * direct + around.skylight * (sky * s.skylight) + walled * albedo * onLand;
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
