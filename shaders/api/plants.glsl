// What stands on the land, and the time of year.
#include "noise.glsl"

const int SPRUCE = 0, PINE = 1, LARCH = 2, BIRCH = 3, OAK = 4, SHRUB = 5, GRASS = 6, FLOWER = 7;
const int DEADWOOD = 8;  // a fallen trunk, whose variety runs from mossy to bleached

// What a look's `growth` says stands at a place. A share is from 0 to 1.
struct Growth {
  float trees;       // the share of the places for a tree that have one
  vec3 conifers;     // how likely a tree is to be a spruce, a pine or a larch
  vec2 broadleaves;  // and a birch or an oak; the five need not sum to 1
  float treeSize;    // 1 is a full-grown tree's usual height, and 1.3 the most
  float deadTrees;   // the share of the trees that are dead
  float shrubs;      // a share of their places, as the rest are
  float grass;
  float grassHeight;  // in metres, up to 1.6; over 1 it is reeds, and may stand in water
  float flowers;      // a share of the grass
  float stones;
  float boulders;
  float logs;  // fallen trees, and driftwood
};

// Start from this, and set what grows.
Growth noGrowth() {
  return Growth(0.0, vec3(1.0, 0.0, 0.0), vec2(0.0), 1.0, 0.0, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0, 0.0);
}

// The plant that a point of foliage belongs to.
struct Plant {
  int kind;
  float variety;  // -1 to 1; it differs from plant to plant, and from one stand to the next
  float wood;     // 1 on a trunk or a bough, and 0 on a leaf
  float chance;   // -1 to 1; it differs from leaf to leaf
};

// Each of these is 1 at the height of its season, and 0 in summer.
float winter() { return ramp(0.33, 0.06, u_season) + ramp(0.74, 0.98, u_season); }
float autumn() { return ramp(0.6, 0.8, u_season) + ramp(0.22, 0.1, u_season); }
float spring() { return ramp(0.45, 0.3, u_season) * ramp(0.12, 0.22, u_season); }

// The share of its leaves that a plant has at this time of year.
float leafShare(int kind, float variety) {
  float date = u_season + 0.025 * variety;
  bool evergreen = kind == SPRUCE || kind == PINE || kind == SHRUB;
  return evergreen ? 1.0 : ramp(0.2, 0.3, date) * ramp(0.92, 0.83, date);
}
