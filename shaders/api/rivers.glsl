// For a filter that cuts rivers. It defines `Network network()`, and calls drain() in its carve().
#include "ground.glsl"

struct Network {
  float spacing;  // between the largest rivers, in world units
  float width;    // the others are factors
  float depth;
  float winding;
  float valleys;
  float bars;  // from 0 to 1: how far gravel fills the channels
};

// Cuts the filter's network into the ground.
void drain(Site at, inout Ground g);
