// What lands and filters are given, and what they make.
#include "noise.glsl"

// Where a land or a filter is asked for its ground. Lengths and heights are in world units.
struct Site {
  vec2 position;  // x runs east and y north
  float spacing;  // to the next sample; 0 in a terrain export
};

struct Ground {
  float height;
  vec2 slope;    // uphill gradient of the broad shapes alone; filters steer by it
  vec2 relief;   // the usual lowest and highest ground; the same everywhere
  float size;    // width of the mountains, that of `hills` being 1; the same everywhere
  float wear;    // factor on erosion here
  float rest;    // -1 on valley floors to 1 on summits
  float ridge;   // -1 along a crease to 1 along a crest
  float cavity;  // -1 deep in a hollow to 1 out on a spur
  float tint;    // -1 to 1: varies the colour of the rock
  float water;   // height of a river's or a lake's surface; dry where that is below the ground
  vec2 flow;     // the way that it flows, from 0 for still water to 1 for rapids
};

const float DRY = -1e6;
const float DRY_DEPTH = -0.02;

Ground bareGround() {
  return Ground(0.0, vec2(0.0), vec2(-0.3, 0.3), 0.7, 1.0, 0.0, 0.0, 0.0, 0.0, DRY, vec2(0.0));
}

// 0 at the usual lowest ground and 1 at the usual highest.
float levelOf(Ground g) { return (g.height - g.relief.x) / max(g.relief.y - g.relief.x, 1e-6); }

// Negative on dry land, where it is at most so deep that a shore can be found between samples.
float waterDepth(Ground g) { return max(g.water - g.height, DRY_DEPTH); }

Site moved(Site at, vec2 by) { return Site(at.position + by, at.spacing); }

// Wide enough that differences across it see the broad shapes, not the fine detail.
const float SLOPE_STEP = 0.0625;

// East, north, west and south of a site, for sides 0 to 3.
Site beside(Site at, int side) {
  vec2 way = vec2(side == 0, side == 1) - vec2(side == 2, side == 3);
  return Site(at.position + SLOPE_STEP * way, SLOPE_STEP);
}

// For a land that gives no slope, from its heights on the four sides.
void deriveSlope(inout Ground g, vec4 around, Site at) {
  float mean = dot(around, vec4(0.25));
  g.slope = (around.xy - around.zw) / (2.0 * SLOPE_STEP);
  g.cavity += clamp((g.height - mean) * 2.0 / SLOPE_STEP, -1.0, 1.0);
  g.height = mix(g.height, mean, ramp(0.5 * SLOPE_STEP, 2.0 * SLOPE_STEP, at.spacing));
}

// The engine sets these two for the site that it is working on.
vec2 stencil = vec2(0.0);  // what the Mask brush and the River brush have painted there
float shownMask = 0.0;     // how far a filter acts there, while the user has its mask shown

// A user's NaN or infinity must not reach the light, the camera or a file.
float sane(float height) {
  const uint LARGEST = 0x49000000u;  // the bits of 2^19
  return (floatBitsToUint(height) & 0x7fffffffu) > LARGEST ? 0.0 : height;
}
