// All the rivers, for a function that stands alone. It works out the 394 nodes around each site.
#include "nearest.glsl"
#include "nodes.glsl"

const ivec3 NEAREST_SIDES = ivec3(14, 11, 2), NEAREST_STARTS = ivec3(0, 196, 317);
const ivec3 LINK_SIDES = ivec3(11, 10, 7);
const int NODE_STRIDE = 13, LINK_STRIDE = 11;

vec4 nodeTable[169];  // these two hold one order at a time
Link linkTable[121];
Link nearestTable[321];
ivec2 firstLink;
ivec2 firstNearest[ORDERS];

vec4 nodeAt(int order, ivec2 cell) {
  ivec2 offset = cell - firstLink + 1;
  return nodeTable[NODE_STRIDE * offset.y + offset.x];
}

Link linkAt(int order, ivec2 cell) {
  ivec2 offset = cell - firstLink;
  return linkTable[LINK_STRIDE * offset.y + offset.x];
}

Link nearestAt(int order, ivec2 third) {
  int side = NEAREST_SIDES[order];
  ivec2 offset = clamp(third - firstNearest[order], 0, side - 1);
  return nearestTable[NEAREST_STARTS[order] + side * offset.y + offset.x];
}

ivec2 firstLinkFor(ivec2 third) { return ivec2(floor((vec2(third) + 0.5) / 3.0)) - 2; }

void fillTables(vec2 point) {
  // Each order needs the one before it wherever its own nodes are.
  firstNearest[2] = ivec2(floor(point * (3.0 / cellOf(2))));
  firstNearest[1] = firstLinkFor(firstNearest[2]) - 2;
  firstNearest[0] = firstLinkFor(firstNearest[1]) - 2;
  // The start is 0, but hidden from the compiler, which would unroll the loops.
  for (int order = int(step(1e30, point.x)); order < ORDERS; order++) {
    firstLink = firstLinkFor(firstNearest[order]);
    int side = LINK_SIDES[order] + 2;
    for (int at = 0; at < side * side; at++) {
      ivec2 offset = ivec2(at % side, at / side);
      nodeTable[NODE_STRIDE * offset.y + offset.x] = findNode(order, firstLink + offset - 1);
    }
    side = LINK_SIDES[order];
    for (int at = 0; at < side * side; at++) {
      ivec2 offset = ivec2(at % side, at / side);
      linkTable[LINK_STRIDE * offset.y + offset.x] = findLink(order, firstLink + offset);
    }
    side = NEAREST_SIDES[order];
    for (int at = 0; at < side * side; at++) {
      ivec2 third = firstNearest[order] + ivec2(at % side, at / side);
      nearestTable[NEAREST_STARTS[order] + at] = findNearest(order, third);
    }
  }
}
