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
uniform int u_rock;          // granite [granite|limestone|sandstone|slate|basalt] Kind of rock
uniform float u_broadleaves; // 0.5 [0..1] From conifers alone to birch and oak alone
uniform float u_larches;     // 0.2 [0..1] Share of the conifers that are larches
uniform float u_treeSize;    // 1 [0.3..1.3] Height of the trees, against the usual 25 m
uniform float u_scrub;       // 0.3 [0..1] Shrubs, on heath and on dry ground
uniform float u_flowers;     // 0.3 [0..1] Flowers among the grass
uniform float u_milky;       // 0 [0..1] Rock flour in the water, which turns it turquoise
// @panel u_water "Water level" water telling
// @panel u_snow telling reversed
// @panel u_rock telling
// @panel u_vegetation plants telling
// @panel u_trees plants telling
// @panel u_broadleaves plants telling
// @panel u_larches plants telling
// @panel u_flowers plants telling
// @panel u_treeSize plants
// @panel u_scrub plants
// @panel u_streams water telling
// @panel u_milky "Glacial water" water telling
// @panel u_tint "Palette's tint"
// @panel u_haze "Blue haze" light telling map orbit

#include "natural/finish.glsl"
#include "natural/mottle.glsl"
#include "natural/water.glsl"
#include "natural/snow.glsl"
#include "natural/rock.glsl"
#include "natural/soil.glsl"
#include "natural/grass.glsl"
#include "natural/forest.glsl"

// Shares of rock, soil, plants and snow. Each lies over those before it.
vec4 coverUnder(Surface s, Mottle mottle, Stone stone, float snow) {
  float rock = rockShare(s, mottle, stone), plants = plantShare(s, mottle, stone);
  return vec4((1.0 - snow) * vec3((1.0 - plants) * vec2(rock, 1.0 - rock), plants), snow);
}

vec4 cover(Surface s) {
  Mottle mottle = mottleAt(s);
  return coverUnder(s, mottle, smoothStone(), snowShare(s, mottle, smoothStone(), false));
}

Material material(Surface s) {
  Mottle mottle = mottleAt(s);
  Stone stone = stoneOf(s, mottle);
  float snow = snowShare(s, mottle, stone, IN_PERSPECTIVE);
  vec4 shares = coverUnder(s, mottle, stone, snow);
  float wooded = afterPlanting(s, forestShare(s, mottle));

  Finish soil = soilFinish(s, mottle, stone);
  Finish ground = blended(rockFinish(s, mottle, stone), soil, grassFinish(s, mottle, stone),
                          snowFinish(stone), shares);
  ground = withStreams(ground, s, stone, soil, 1.0 - snow);
  if (!IN_PERSPECTIVE) return materialOf(s, underCrowns(ground, s, mottle, wooded));
  ground = underShrubs(ground, s, stone, shrubShare(s, mottle) * (1.0 - snow));
  return materialOf(s, wetted(underTrees(ground, s, mottle, stone, wooded, snow), s, stone));
}

// Ribs and ledges of rock, and hummocks.
float crags(Surface s) {
  Mottle mottle = mottleAt(s);
  return outcrops(s, mottle, bareness(s, mottle));
}

// What stands on the land is the same in every season.
Growth growth(Surface s) {
  Mottle mottle = mottleAt(s);
  Growth grown = treesAt(s, mottle);
  float turf = plantShare(s, mottle, smoothStone()), dry = step(s.water, 0.0);
  float reeds = reedShare(s, mottle);
  grown.shrubs = dry * shrubShare(s, mottle);
  grown.grass = max(dry * turf * (1.0 - 0.85 * grown.trees) * unburied(s, mottle), reeds);
  grown.grassHeight = reeds > 0.0 ? 1.5 : grassHeight(s, mottle);
  grown.flowers = u_flowers * saturated(0.3 + 2.5 * mottle.fine + mottle.medium);
  float strewn = stoniness(s, mottle, turf);
  grown.stones = strewn * ramp(0.0005, 0.0, s.water);  // only boulders stand out of deeper water
  grown.boulders = 0.6 * strewn * saturated(0.45 + 1.5 * mottle.medium + 1.5 * mottle.fine);
  grown.logs = logShare(s, mottle, grown);
  return grown;
}

Material foliageMaterial(Surface s, Plant plant) {
  if (plant.kind < GRASS) return treeMaterial(s, plant);
  vec3 paint = plant.kind == DEADWOOD ? logPaint(s, plant)
               : plant.kind == FLOWER ? flowerPaint(plant)
                                      : bladePaint(s, mottleAt(s), plant);
  return matte(s, paint * paint);
}

Material stoneMaterial(Surface s) {
  Mottle mottle = mottleAt(s);
  Stone stone = stoneAt(s, MASSIVE_JOINTS, 0.002);
  return materialOf(s, wetted(looseStoneFinish(s, mottle, stone), s, stone));
}

// The air behind the block and in its valleys, in linear light.
vec3 airColour() {
  const vec3 BLUE_AIR = vec3(0.5, 0.92, 1.8);
  return mix(BLUE_AIR, 1.3 * u_palette[2], 0.3 * u_tint);
}

// A low sun leaves the valleys in shade, where bright haze would wash all else out.
vec4 haze() {
  float sunlit = mix(0.2, 1.0, ramp(0.0, 0.3, environment().toSun.z));
  return vec4(0.27 * sunlit * airColour(), u_haze);
}

vec3 sky(vec3 ray, vec3 toSun) {
  const vec3 DUSK_HORIZON = vec3(0.75, 0.5, 0.33), DAY_HORIZON = vec3(0.52, 0.62, 0.7);
  vec3 air = airColour(), horizon = mix(DUSK_HORIZON, DAY_HORIZON, ramp(0.1, 0.42, toSun.z));
  return skyOf(ray, toSun, 0.17 * air, mix(horizon, 0.5 * air, 0.2), 0.085 * saturation(air, 0.7));
}
