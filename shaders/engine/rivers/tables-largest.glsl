// The rivers for a shader that stands alone, which must work out its nodes anew at each pixel. It
// has only the largest order: all three would take 400 nodes.
#include "nodes.glsl"

vec4 nodeTable[36];
Link linkTable[16];
ivec2 firstLink = ivec2(1 << 30);

vec4 nodeAt(int order, ivec2 cell) {
  ivec2 offset = cell - firstLink + 1;
  return nodeTable[6 * offset.y + offset.x];
}

void fillTables(vec2 point) {
  ivec2 first = ivec2(floor(point / cellOf(0))) - 1;
  int start = first == firstLink ? 36 : 0;
  firstLink = first;
  for (int at = start; at < 36; at++)
    nodeTable[at] = findNode(0, first + ivec2(at % 6, at / 6) - 1);
  for (int at = start; at < 16; at++) linkTable[at] = findLink(0, first + ivec2(at % 4, at / 4));
}

Reach reachAt(int order, vec2 point) {
  float cell = cellOf(0), lobes = lobesAt(0, point), datum = linkTable[5].values.x;
  mat2x4 sum = mat2x4(0.0);
  for (int at = 0; at < 16; at++) {
    // A link fades as it leaves the table.
    vec2 kept = min(4.0 - 2.0 * abs(vec2(firstLink + ivec2(at % 4, at / 4)) - point / cell), 1.0);
    sum += weighed(linkTable[at], point, cell, lobes, datum, kept.x * kept.y);
  }
  return meanReach(sum, datum);
}

Reach wateredReach(int order, vec2 point, float spacing, inout Channels all, out bool crossed) {
  Reach reach = reachAt(0, point);
  float deepest = shownShare(0, spacing) * drawnDepth(LEAST_DEPTH, reach.halfWidth, spacing);
  vec2 away = reach.distance * reach.away / (length(reach.away) + 1e-7);
  float banks = bankWidth(reach.halfWidth);
  addChannel(Section(away, reach.halfWidth, deepest, 0.0, 0.0, reach.fall, banks), spacing, 1.0,
             all);
  crossed = false;
  return reach;
}

// In place of a smaller order: valleys along the lines where a noise passes 0.
Reach dryValley(int order, vec2 point, Valleys v) {
  vec3 wave = noise(0.6 * point / cellOf(order), vec2(2.3, 6.1));
  return Reach(sign(wave.x) * wave.yz, 1.5 * cellOf(order) * abs(wave.x), 0.0, v.height, -v.slope);
}
