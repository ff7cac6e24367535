// The column of level beds that a canyon is cut into. A filter and a look that both ask it agree on
// where each cliff is, and on its colour.
#include "noise.glsl"

const float FORMATION = 0.12;  // its mean thickness, in world units

struct Formation {
  float foot;       // the height of its base
  float thickness;  // the thickest is about ten times the thinnest
  float hardness;   // the share of it that stands as a cliff, over the soft rock below
  float tone;       // -1 to 1
};

// The formation that holds a height, in a column whose mean thickness is `mean`.
Formation formationAt(float height, float mean) {
  const float UNEVEN = 0.42;
  int index = int(floor(height / mean + 0.5));
  float joint = float(index) + UNEVEN * randomVector(ivec2(index, 613)).x;
  int side = height / mean < joint ? -1 : 1;
  float other = float(index + side) + UNEVEN * randomVector(ivec2(index + side, 613)).x;
  vec2 chance = randomVector(ivec2(min(index, index + side), 614));
  return Formation(mean * min(joint, other), mean * abs(other - joint), 0.42 + 0.33 * chance.x,
                   chance.y);
}
