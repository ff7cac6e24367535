// Rock, dirt, grass, forest, snow, shore and water.
//
// Placed by slope, cavity and the ridge map, as in Rune Skovbo Johansen's erosion filter demo.
uniform float u_water;       // 0.2 [0..1] Water level, as a share of the relief; 0 is dry
uniform float u_snow;        // 0.72 [0..1.3] Snow line, on the same scale
uniform float u_vegetation;  // 0.55 [0..1] How far grass and forest climb
uniform float u_trees;       // 0.6 [0..1] Share of the vegetation that is forest
uniform float u_streams;     // 0.6 [0..1] Pale streaks of drainage along the creases
uniform float u_tint;        // 0.5 [0..1] How much the palette colours the land
uniform float u_haze;        // 0.8 [0..2] Blue air in the valleys and the distance

#include "natural/finish.glsl"
#include "natural/mottle.glsl"
#include "natural/water.glsl"
#include "natural/rock.glsl"
#include "natural/soil.glsl"
#include "natural/grass.glsl"
#include "natural/snow.glsl"
#include "natural/forest.glsl"

// Shares of rock, soil, plants and snow. Each lies over those before it.
vec4 coverUnder(Surface s, Mottle mottle) {
  float snow = snowShare(s, mottle), plants = plantShare(s, mottle), rock = rockShare(s, mottle);
  return vec4((1.0 - snow) * vec3((1.0 - plants) * vec2(rock, 1.0 - rock), plants), snow);
}

vec4 cover(Surface s) { return coverUnder(s, mottleAt(s)); }

// In perspective, the grain frays the edges between materials, and they are sharper.
vec4 seenCover(Surface s, Mottle mottle, Grain grain) {
  const float FRAYING = 0.6;
  if (!IN_PERSPECTIVE) return coverUnder(s, mottle);
  mottle.fine += FRAYING * grain.tone;
  vec4 shares = coverUnder(s, mottle);
  return shares * shares / dot(shares, shares);
}

Material material(Surface s) {
  Mottle mottle = mottleAt(s);
  Grain grain = grainAt(s);
  vec4 shares = seenCover(s, mottle, grain);
  float wooded = shares.z * treeShare(s, mottle);

  Finish soil = soilFinish(s, mottle, grain);
  Finish ground = blended(rockFinish(s, mottle, grain), soil, grassFinish(s, mottle, grain),
                          snowFinish(grain), shares);
  ground = withStreams(ground, s, grain, soil, 1.0 - shares.w);
  if (!IN_PERSPECTIVE) return materialOf(s, underCrowns(ground, s, mottle, wooded));
  return materialOf(s, wetted(underTrees(ground, s, grain, soil, wooded), s, grain));
}

// Ribs of rock, hummocks, and boulders under cliffs and along shores.
float crags(Surface s) {
  Mottle mottle = mottleAt(s);
  vec4 shares = coverUnder(s, mottle);
  float bare = bareness(s, mottle);
  return outcrops(s, mottle, bare, shares.z) + boulders(s, mottle, bare + shares.w);
}

vec2 forest(Surface s) {
  Mottle mottle = mottleAt(s);
  float density = coverUnder(s, mottle).z * treeShare(s, mottle) * step(s.water, 0.0);
  return vec2(density, broadleafShare(s, mottle));
}

// The air behind the block and in its valleys, in linear light.
vec3 airColour() {
  const vec3 BLUE_AIR = vec3(0.5, 0.92, 1.8);
  return mix(BLUE_AIR, 1.3 * u_palette[2], 0.3 * u_tint);
}

vec4 haze() { return vec4(0.27 * airColour(), u_haze); }

vec3 sky(vec3 ray, vec3 toSun) {
  const vec3 DUSK_HORIZON = vec3(0.75, 0.5, 0.33), DAY_HORIZON = vec3(0.52, 0.62, 0.7);
  vec3 air = airColour(), horizon = mix(DUSK_HORIZON, DAY_HORIZON, ramp(0.1, 0.42, toSun.z));
  return skyOf(ray, toSun, 0.17 * air, mix(horizon, 0.5 * air, 0.2), 0.085 * saturation(air, 0.7));
}
