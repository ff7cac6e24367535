// The functions through which the engine calls a look. src/codegen/look_source.cpp defines each as
// a call of the look's own, or as the default for a look that lacks it. It also defines:
//   GIVES_MATERIAL   the look has `material`, and the engine lights it
//   GIVES_COLOUR     the look has `look`, whose colour is shown as it is
//   HAS_WATER_LIGHT  the look draws its water apart from the bed
#include "../../api/material.glsl"

// Linear light that leaves the ground, the water over it, a plant and a loose stone.
vec3 groundLight(Surface s);
vec3 waterLight(Surface s);
vec3 foliageLight(Surface s, Plant plant);
vec3 stoneLight(Surface s);

vec3 shownColour(Surface s);          // of a look that has `look`
vec4 studioHaze();                    // its colour, and in w its amount
vec3 backdrop(vec3 ray, vec3 toSun);  // the colour to show behind the orbit view's block
float seaLevel();                     // as a share of the relief, or NO_WATER
float seaGloss();
float cragsAt(Surface s);
Growth growthAt(Surface s);
vec4 splat(Surface s);

// What a look's `forest` says: the share of the places that have a tree, and of broad leaves.
Growth forestGrowth(vec2 forest) {
  Growth grown = noGrowth();
  grown.trees = forest.x;
  grown.conifers.x = 1.0 - saturated(forest.y);
  grown.broadleaves.y = saturated(forest.y);
  grown.treeSize = mix(0.6, 1.0, saturated(forest.x));
  return grown;
}
