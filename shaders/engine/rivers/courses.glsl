// The links that hold water, each all the way to its end, and which of them pass near a point.
#include "valleys.glsl"

// A file of tables defines these. A channel whose first half width is negative starts as a trickle.
Link linkAt(int order, ivec2 cell);
Link channelAt(int order, ivec2 cell);
Link largerLinkAt(int order, ivec2 cell);  // finishedLink(), asked for by a smaller order

// A point's channels are those of the square of cells around it, with a bit for each in a mask.
const int NEARBY_SIDE = 5, NEARBY = NEARBY_SIDE * NEARBY_SIDE;

// In cells from its water: how far a channel that the nearest links have missed shapes its valley.
const float MENDED_VALLEY = 0.1;

// `third` is a square of a lattice a third as wide as the order's.
ivec2 nearbyCell(ivec2 third, int index) {
  return ivec2(floor((vec2(third) + 1.6) / 3.0)) - NEARBY_SIDE / 2 +
         ivec2(index % NEARBY_SIDE, index / NEARBY_SIDE);
}

ivec2 thirdAt(int order, vec2 point) { return ivec2(floor(point * (3.0 / cellOf(order)))); }

ivec2 neighbour(ivec2 cell, int index) { return cell + ivec2(index % 3, index / 3) - 1; }

// 0, but hidden from the compiler, which would unroll these loops within each other.
int loopStart(int order) { return min(order, 0); }

bool isLake(Link link) { return link.ends.xy == link.ends.zw; }

// A link as its neighbours make it.
Link finishedLink(int order, ivec2 cell) {
  Link link = linkAt(order, cell);
  if (isLake(link)) return link;

  bool fed = false;
  float lake = 0.0;
  for (int index = loopStart(order); index < 9; index++) {
    Link other = linkAt(order, neighbour(cell, index));
    fed = fed || other.ends.zw == link.ends.xy;
    if (other.ends == link.ends.zwzw) lake = other.values.z;
  }
  // A river starts as a thread, and one of the least order as a dry bed. It is level in its lake.
  if (!fed) link.values.zw *= order == ORDERS - 1 ? vec2(0.0) : vec2(0.1, 0.8);
  vec2 way = link.ends.zw - link.ends.xy;
  link.ends.zw -= way * min(0.9 * lake / length(way), 0.9);
  return link;
}

// A node is put on a larger river by the mean of its links, which misses it at a bend or a fork.
// This is the rest of the way, if there is any.
Link lastStretch(int order, vec4 mouth) {
  const float WITHIN = 0.9, INTO = 0.6;  // shares of the larger river's half width
  Link stretch = noLink(mouth.xy);
  float nearest = 1e9;
  for (int index = 0; index < order * NEARBY; index++) {
    int larger = index / NEARBY;
    Link link = largerLinkAt(larger, nearbyCell(thirdAt(larger, mouth.xy), index % NEARBY));
    vec3 from = fromLink(link.ends, mouth.xy);
    vec2 there = mix(link.values.xz, link.values.yw, from.z);
    float distance = length(from.xy), lobes = isLake(link) ? lobesAt(larger, mouth.xy) : 1.0;
    float gap = distance - WITHIN * lobes * there.y;
    if (there.y <= 0.0 || gap >= nearest) continue;
    nearest = gap;
    vec2 end = mouth.xy - from.xy * (1.0 - INTO * there.y / (distance + 1e-7));
    stretch = Link(vec4(mouth.xy, end), vec4(mouth.z, min(there.x, mouth.z), -mouth.ww));
  }
  if (nearest > 0.0) return stretch;
  return noLink(mouth.xy);
}

Link findChannel(int order, ivec2 cell) {
  vec4 node = nodeAt(order, cell);
  bool watered = false;
  Link link = noLink(node.xy);
  for (int index = loopStart(order); index < 9; index++) {
    Link other = finishedLink(order, neighbour(cell, index));
    if (index == 4) link = other;
    watered = watered || (other.ends.zw == node.xy && other.values.w > 0.0);
  }
  if (node.w < 0.0 && watered) return lastStretch(order, node);
  if (!watered && order == ORDERS - 1) link.values.z = -link.values.z;
  return link;
}

// The mask of the channels whose water comes within `reach` of a square, or whose banks do.
uint findNearby(int order, ivec2 third, float reach) {
  const float WIDEST_LOBES = 2.1, HALF_DIAGONAL = 0.236;  // a factor; cells
  float cell = cellOf(order);
  vec2 middle = (vec2(third) + 0.5) * cell / 3.0;
  uint mask = 0u;
  for (int index = loopStart(order); index < NEARBY; index++) {
    Link link = channelAt(order, nearbyCell(third, index));
    float halfWidth = max(abs(link.values.z), link.values.w) * (isLake(link) ? WIDEST_LOBES : 1.0);
    float gap = length(fromLink(link.ends, middle).xy) - halfWidth - HALF_DIAGONAL * cell;
    if (halfWidth > 0.0 && gap < max(MENDED_VALLEY * cell, reach + bankWidth(halfWidth)))
      mask |= 1u << uint(index);
  }
  return mask;
}
