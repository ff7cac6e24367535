// What a look is given.
#include "colour.glsl"
#include "noise.glsl"
#include "palette.glsl"

// A point of the land, in any view.
struct Surface {
  vec2 position;
  float spacing;   // world units that one pixel covers
  float height;
  vec2 relief;     // the usual lowest and highest ground
  float level;     // 0 at the usual lowest ground and 1 at the usual highest
  vec2 slope;      // uphill gradient, fine detail included
  vec3 normal;     // z is up
  float ridge;     // -1 along a crease to 1 along a crest
  float cavity;    // -1 deep in a hollow to 1 out on a spur
  float tint;      // -1 to 1: varies the colour of the rock
  vec3 toSun;
  float sunlight;  // 0 in a cast shadow and 1 outside
  float skylight;  // 0 to 1: how open it is to the sky
  vec3 toEye;
  float distance;  // 0 in the map; 0 to 1 from the front to the back of the other views
  float depth;     // world units from the eye; 0 in the map
  vec2 anchor;     // `position` is anchor + local; the anchor is whole world units
  vec2 local;      // small, and so finer than `position` is far from the origin
  float water;     // depth of the water over it, in world units; negative on dry land
  vec2 flow;       // the water's current, up to 1 in rapids; 0 in a lake or the sea
  float mask;      // how far a filter acts here, while the user has its mask shown
  float wind;      // over water in the vista: 0 in a calm to 1 in a gust
  float steepness;  // the length of the land's own slope, without the look's crags
  float footprint;  // world units that one sample covers, across the line of sight
  float incline;    // in `crags`, the steepness of the broad shapes alone, which changes smoothly
  float planted;    // from -1 where the brush has felled the trees to 1 where it has planted them
};

// Seen from above, with no cast shadow. `marks` are ridge, cavity and tint.
Surface surfaceOf(vec2 position, float spacing, float height, vec2 relief, vec2 slope, vec3 marks,
                  vec3 toSun) {
  vec3 normal = normalize(vec3(-slope, 1.0));
  float level = (height - relief.x) / max(relief.y - relief.x, 1e-6);
  float open = saturated(0.8 + 0.75 * marks.y) * (0.5 + 0.5 * normal.z);
  return Surface(position, spacing, height, relief, level, slope, normal, marks.x, marks.y, marks.z,
                 toSun, 1.0, open, vec3(0.0, 0.0, 1.0), 0.0, 0.0, vec2(0.0), position, -1.0,
                 vec2(0.0), 0.0, 0.5, length(slope), spacing, length(slope), 0.0);
}

// With what a bake gives beside the ground: the depth of inland water, its flow, and a mask.
Surface withWater(Surface s, vec4 baked) {
  if (!WATERED) return s;
  s.flow = baked.yz * ramp(0.003, -0.003, s.water);  // it dies away in the sea
  s.water = max(s.water, baked.x);
  // The last number is a mask, from 0 to 1, or else the brush's trees, from 3 to 5.
  s.mask = baked.w < 2.0 ? baked.w : 0.0;
  s.planted = baked.w < 2.0 ? 0.0 : baked.w - 4.0;
  return s;
}

// A share of the places for a tree, once the brush has planted or felled them.
float afterPlanting(Surface s, float trees) {
  return mix(trees, step(0.0, s.planted) * step(s.water, 0.0), saturated(1.2 * abs(s.planted)));
}

// `level` is good to about 1 part in 4000. Shores and contours want this slower one.
float exactLevel(Surface s) { return (s.height - s.relief.x) / max(s.relief.y - s.relief.x, 1e-6); }

// The share of a pixel that water covers. The shore is one pixel wide, whatever the slope.
float wetShare(Surface s) { return saturated(s.water / (s.spacing * (length(s.slope) + 0.03))); }

// The palette in linear light.
#define SOIL toLinear(u_palette[0])
#define ROCK toLinear(u_palette[1])
#define CREST toLinear(u_palette[2])
#define LOWLAND toLinear(u_palette[3])

const float NO_WATER = -1000.0;

// False for the albedo map, which shows the bed under any water.
#ifdef UNLIT
const bool LIT = false;
#else
const bool LIT = true;
#endif

// Whether the view is the orbit or the vista, and whether it is the vista.
#ifdef SEEN_IN_PERSPECTIVE
const bool IN_PERSPECTIVE = true;
#else
const bool IN_PERSPECTIVE = false;
#endif
#ifdef SEEN_IN_VISTA
const bool IN_VISTA = true;
#else
const bool IN_VISTA = false;
#endif

// Shares of rock, soil, plants and snow, for a look with no `cover` of its own.
vec4 usualCover(Surface s) {
  float rock = ramp(0.55, 0.9, length(s.slope)), snow = ramp(0.75, 0.85, s.level);
  float plants = ramp(-0.25, 0.0, s.cavity);
  return vec4(rock, (1.0 - rock) * vec3((1.0 - snow) * vec2(1.0 - plants, plants), snow));
}
