// All the rivers, for a function that stands alone. It works out the 434 nodes around each site.
#include "nearest.glsl"
#include "nodes.glsl"

const ivec3 NEAREST_SIDES = ivec3(14, 13, 2), NEAREST_STARTS = ivec3(0, 196, 365);
const ivec3 LINK_SIDES = ivec3(11, 10, 9);
const int NODE_STRIDE = 13, LINK_STRIDE = 11;

vec4 nodeTable[169];  // these two hold one order at a time
Link linkTable[121];
Link nearestTable[369];
Link channelTable[75];  // for each order, those around the site
bool atMouth[75];       // whether each of those is a last stretch, and not a link
uint nearbyTable[ORDERS];
ivec2 firstLink;
ivec2 firstChannel[ORDERS];
ivec2 firstNearest[ORDERS];

vec4 nodeAt(int order, ivec2 cell) {
  ivec2 offset = cell - firstLink + 1;
  return nodeTable[NODE_STRIDE * offset.y + offset.x];
}

bool inSquare(ivec2 offset, int side) { return clamp(offset, 0, side - 1) == offset; }

// Links and channels beyond these tables are too far from the site to matter.
Link linkAt(int order, ivec2 cell) {
  ivec2 offset = cell - firstLink;
  if (!inSquare(offset, LINK_SIDES[order])) return noLink(vec2(cell) * cellOf(order));
  return linkTable[LINK_STRIDE * offset.y + offset.x];
}

int channelIndex(int order, ivec2 cell) {
  ivec2 offset = cell - firstChannel[order];
  return inSquare(offset, NEARBY_SIDE) ? NEARBY * order + NEARBY_SIDE * offset.y + offset.x : -1;
}

Link channelAt(int order, ivec2 cell) { return channelTable[channelIndex(order, cell)]; }

Link largerLinkAt(int order, ivec2 cell) {
  int index = channelIndex(order, cell);
  if (index < 0 || atMouth[max(index, 0)]) return noLink(vec2(cell) * cellOf(order));
  return channelTable[index];
}

uint nearbyAt(int order, ivec2 third) { return nearbyTable[order]; }

Link nearestAt(int order, ivec2 third) {
  int side = NEAREST_SIDES[order];
  ivec2 offset = clamp(third - firstNearest[order], 0, side - 1);
  return nearestTable[NEAREST_STARTS[order] + side * offset.y + offset.x];
}

ivec2 firstLinkFor(ivec2 third) { return ivec2(floor((vec2(third) + 0.5) / 3.0)) - 2; }

void fillTables(vec2 point) {
  // Each order needs the one before it wherever its own nodes are.
  firstNearest[2] = thirdAt(2, point);
  firstNearest[1] = firstLinkFor(firstNearest[2]) - 3;
  firstNearest[0] = firstLinkFor(firstNearest[1]) - 2;
  // The start is 0, but hidden from the compiler, which would unroll the loops.
  for (int order = int(step(1e30, point.x)); order < ORDERS; order++) {
    // The least order has one more ring of links, which tell its dry beds from its streams.
    firstLink = firstLinkFor(firstNearest[order]) - int(order == ORDERS - 1);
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
    firstChannel[order] = nearbyCell(thirdAt(order, point), 0);
    for (int at = loopStart(order); at < NEARBY; at++) {
      ivec2 cell = nearbyCell(thirdAt(order, point), at);
      channelTable[NEARBY * order + at] = findChannel(order, cell);
      atMouth[NEARBY * order + at] = nodeAt(order, cell).w < 0.0;
    }
    nearbyTable[order] = findNearby(order, thirdAt(order, point), 0.0);
    side = NEAREST_SIDES[order];
    for (int at = 0; at < side * side; at++) {
      ivec2 third = firstNearest[order] + ivec2(at % side, at / side);
      nearestTable[NEAREST_STARTS[order] + at] = findNearest(order, third);
    }
  }
}
