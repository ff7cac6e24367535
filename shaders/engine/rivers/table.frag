// One order of one of the rivers' tables. WANTED_TABLE names one of the functions below.
#include "tables-baked.glsl"

uniform int e_order;
uniform ivec2 e_shift;  // from a texel to its cell
uniform float e_spacing;
layout(location = 0) out vec4 o_first;
layout(location = 1) out vec4 o_second;

Link nodeTexels(ivec2 cell) { return Link(findNode(e_order, cell), vec4(0.0)); }
Link linkTexels(ivec2 cell) { return findLink(e_order, cell); }
Link channelTexels(ivec2 cell) { return findChannel(e_order, cell); }
Link nearestTexels(ivec2 cell) { return findNearest(e_order, cell); }

Link nearbyTexels(ivec2 cell) {
  const float STRETCH = 3.0;  // the most that winding and later filters are taken to widen a sample
  uint mask = findNearby(e_order, cell, e_spacing + STRETCH * max(e_footprint.x, e_footprint.y));
  return Link(vec4(mask & 0xffffu, mask >> 16u, 0.0, 0.0), vec4(0.0));
}

void main() {
  Link texels = WANTED_TABLE(ivec2(gl_FragCoord.xy) + e_shift);
  o_first = texels.ends;
  o_second = texels.values;
}
