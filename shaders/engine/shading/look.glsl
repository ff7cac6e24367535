// The functions through which the engine calls a look. src/codegen/look_source.cpp defines each as
// a call of the look's own, or as the default for a look that lacks it. It also defines:
//   GIVES_MATERIAL   the look has `material`, and the engine lights it
//   GIVES_COLOUR     the look has `look`, whose colour is shown as it is
//   HAS_WATER_LIGHT  the look draws its water apart from the bed
//   HAS_FOREST       the look has trees
#include "../../api/material.glsl"

// Linear light that leaves the ground, the water over it, and a plant.
vec3 groundLight(Surface s);
vec3 waterLight(Surface s);
vec3 foliageLight(Surface s, Plant plant);

vec3 shownColour(Surface s);          // of a look that has `look`
vec4 studioHaze();                    // its colour, and in w its amount
vec3 backdrop(vec3 ray, vec3 toSun);  // the colour to show behind the orbit view's block
float seaLevel();                     // as a share of the relief, or NO_WATER
float seaGloss();
float cragsAt(Surface s);
vec2 forestAt(Surface s);
vec4 splat(Surface s);
