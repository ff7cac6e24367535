// Rivers from a pure function: three orders of them, each on a jittered lattice a third as wide as
// the last. A node flows to a lower neighbour, on ground that the larger rivers have shaped.
// Nodes near a larger river move onto it, and one with no lower neighbour holds a lake.
// The nearest published idea is "Dendry" (2019), by Mathieu Gaillard and others.
#include "channel.glsl"

const int ORDERS = 3;
const float LEAST_DEPTH = 0.0011;  // world units

// Scree supplies these: the ground before the filter, and the nodes.
Ground groundToDrain(Site at);
vec4 nodeAt(int order, ivec2 cell);

float cellOf(int order) {
  return clamp(riverNetwork().spacing, 0.25, 16.0) / (order == 0 ? 1.0 : order == 1 ? 3.0 : 9.0);
}

// How much of an order's rivers the samples can show.
float shownShare(int order, float spacing) { return resolved(0.6 * cellOf(order), spacing); }

// Where there is no link, one that is too far off to count.
Link noLink(vec2 near) { return Link(near.xyxy + 60.0, vec4(0.0)); }

// Links are straight, in a plane that this offset bends. It only swirls, so it seldom folds.
vec2 meander(vec2 position) {
  vec2 point = position / cellOf(0);
  vec2 swirl = 0.075 * noise(1.25 * point, vec2(4.3, 7.9)).yz +
               0.034 * noise(3.7 * point, vec2(9.1, 2.6)).yz +
               0.012 * noise(10.0 * point, vec2(5.7, 3.4)).yz;
  return clamp(riverNetwork().winding, 0.0, 1.5) * cellOf(0) * vec2(swirl.y, -swirl.x);
}

// The ground as the orders carve it in turn.
struct Valleys {
  float height;
  vec2 slope;
  float cut;      // how far the deepest valley lies below the ground that was given
  float built;    // how much of that the orders have built back
  float lowland;  // 1 at the sea and 0 in the heights
  float clear;    // 0 on the floor of any valley so far, and 1 on the divides
  float shore;    // the distance to the nearest water's edge or dry bed
  float depth;    // of the water; negative beside it
  vec2 flow;
};

// Lowers the whole ground to where its rivers will run. Each order then builds some of it back.
Valleys lowered(Ground g) {
  const float BASE_LEVEL = 0.1, STEEPEST = 0.3;  // a share of the relief; a cut for each cell
  float above = max(levelOf(g) - BASE_LEVEL, 0.0) * (g.relief.y - g.relief.x);
  float rate = 0.45 * clamp(riverNetwork().depth, 0.05, 2.0),
        most = STEEPEST * cellOf(0) * (0.5 + rate);
  float left = exp(-rate * above / most), cut = most * (1.0 - left);
  return Valleys(g.height - cut, g.slope * (1.0 - rate * left), cut, 0.0,
                 ramp(0.6, 0.15, levelOf(g)), 1.0, 1e3, DRY_DEPTH, vec2(0.0));
}

// The reach, or stretch of river, of one order that is nearest to a point.
struct Reach {
  vec2 away;  // the direction from it
  float distance;
  float halfWidth;
  float level;
  vec2 fall;  // down its course, as long as its slope is steep
};

// Heights are taken from a datum near them, which keeps their mean exact.
mat2x4 weighed(Link link, vec2 point, float cell, float lobes, float datum, float weight) {
  vec3 from = fromLink(link.ends, point);
  vec2 here = mix(link.values.xz, link.values.yw, from.z), way = link.ends.zw - link.ends.xy;
  here = vec2(here.x - datum, way == vec2(0.0) ? lobes * here.y : here.y);
  float distance = length(from.xy), near = 1.0 / (max(distance - here.y, 0.0) / cell + 0.004);
  return weight * near * near * near * near * near *
         mat2x4(from.xy / (distance + 1e-7), distance, 1.0, here, fallOf(link));
}

// A lake has bays, and so is this much wider than its link.
float lobesAt(int order, vec2 point) {
  return order == 0 ? 1.0 + 1.1 * ramp(-0.3, 0.45, noise(3.1 * point / cellOf(0)).x) : 1.6;
}

// Weights that soar near a link make the links' mean exact on a river, and smooth on a divide.
Reach meanReach(mat2x4 sum, float datum) {
  sum /= sum[0].w;
  return Reach(sum[0].xy, sum[0].z, sum[1].y, datum + sum[1].x, sum[1].zw);
}

// Each file of tables defines these. The nodes are placed by the first. The second has every
// channel in it, adds those to `all`, and tells if one crosses an export's sample.
Reach reachAt(int order, vec2 point);
Reach wateredReach(int order, vec2 point, float spacing, inout Channels all, out bool crossed);

// The share of the cut that each order builds back between its valleys.
float liftOf(int order) { return order == 0 ? 0.52 : order == 1 ? 0.33 : 0.15; }

void carveValley(int order, Reach reach, float spacing, inout Valleys v) {
  const float DIVIDE = 0.62;  // cells from a river
  float breadth = clamp(riverNetwork().valleys, 0.25, 1.0), meanRise = 1.0 - 0.4 * breadth;
  float cell = cellOf(order), shown = shownShare(order, spacing),
        lift = liftOf(order) * v.cut * v.clear;
  if (shown == 0.0) {
    v.height += meanRise * lift;
    v.built += meanRise * lift;
    return;
  }
  // Lowland rivers have flood plains and soft banks, and upland ones gorges.
  float plain = 1.15 * reach.halfWidth +
                breadth * min(5.0 * reach.halfWidth, 0.1 * cell) * v.lowland * v.lowland;
  float wall = breadth * max(DIVIDE * cell - plain, 0.2 * cell),
        share = saturated((reach.distance - plain) / wall);
  vec2 rise = mix(vec2(share * (2.0 - share), 2.0 - 2.0 * share) * vec2(1.0, ramp(0.0, 0.1, share)),
                  vec2(ramp(0.0, 1.0, share), 6.0 * share * (1.0 - share)), v.lowland);
  // A smaller valley must not dam the river that it joins.
  float floorShare = shown * ramp(0.0, 0.35 * cell, v.shore),
        toFloor = floorShare * (reach.level - v.height);
  v.slope = mix(v.slope, -reach.fall, floorShare * (1.0 - rise.x)) +
            shown * (lift - toFloor) * rise.y / wall * reach.away;
  v.height += toFloor * (1.0 - rise.x) + lift * mix(meanRise, rise.x, shown);
  v.built += lift * mix(meanRise, rise.x, shown);
  v.clear *= mix(1.0, ramp(0.0, 0.4, share), shown);
  v.shore = min(v.shore, max(reach.distance - plain, 0.0) + (1.0 - shown) * cell);

  float deepest = shown * drawnDepth(LEAST_DEPTH, reach.halfWidth, spacing);
  float depth = depthAcross(reach.distance, reach.halfWidth, deepest, spacing) +
                DRY_DEPTH * ramp(1e-4, 0.0, reach.halfWidth);
  if (depth > v.depth) v.flow = flowOf(reach.fall);
  v.depth = max(v.depth, depth);
}

#ifdef TABLES_IN_PLACE
void fillTables(vec2 point);
#endif
#ifdef LARGEST_RIVERS_ONLY
Reach dryValley(int order, vec2 point, Valleys v);
#endif

// Carves one order. The map of water has all of it or, where its samples are too coarse to tell
// one stream from the next, none. `inMap` is as in a River.
void carveOrder(int order, vec2 point, float spacing, inout Valleys v, inout Channels all,
                inout float inMap) {
  const float COARSEST = 0.4;  // cells
  bool crossed = false, wasWet = max(v.depth, all.depth) > 0.0;
  // Always true. Chromium's SwiftShader takes twice as long to compile a loop for each branch that
  // follows another in it, and a way around a stretch of branches starts that count afresh.
  if (spacing >= 0.0)
    carveValley(order, wateredReach(order, point, spacing, all, crossed), spacing, v);
  if (order == 0 || max(e_footprint.x, e_footprint.y) < COARSEST * cellOf(order)) {
    inMap = crossed ? 1.0 : inMap;
  } else if (!wasWet && inMap == 0.0 && max(v.depth, all.depth) > 0.0) {
    inMap = -1.0;
  }
}

void drain(Site at, inout Ground g) {
  vec2 point = findingLevel ? soughtMiddle : at.position + meander(at.position);
  Valleys v = lowered(g);
  Channels all = noChannels(at);
  float inMap = 0.0;
#ifdef TABLES_IN_PLACE
  fillTables(point);
#endif
  carveOrder(0, point, at.spacing, v, all, inMap);
#ifdef LARGEST_RIVERS_ONLY
  carveValley(1, dryValley(1, point, v), at.spacing, v);
  carveValley(2, dryValley(2, point, v), at.spacing, v);
#else
  carveOrder(1, point, at.spacing, v, all, inMap);
  carveOrder(2, point, at.spacing, v, all, inMap);
#endif
  // The mean of the links leaves a round sill in the bed at a confluence. Pictures have the deepest
  // link's bed instead, but exported heights are part of a saved scene, and keep the sill.
  const float SILL = 0.25;  // the least share of the depth that is left over it
  float bed = max(v.depth, at.spacing > 0.0 ? all.depth : min(all.depth, SILL * all.depth));
  if (riverNetwork().bars > 0.0 && all.near > 0.0) bed = all.depth;  // only links know of bars
  float open = ramp(0.0, 0.45 * cellOf(2), v.shore), ebb = all.ebb / all.weight;
  g.height = v.height - max(bed, -BANK_HEIGHT);
  vec2 middle = point + all.toMiddle / all.weight, flow = all.flow / all.weight;
  fillRiver(River(middle, flow, bed, ebb, all.gap, all.hold, 0.0, inMap), v.height, g);
  g.flow = mix(v.flow, flow, all.near);
  g.slope = v.slope;
  g.rest = mix(-1.0, clamp(0.3 * g.rest + 2.4 * v.shore / cellOf(2) - 0.6, -1.0, 1.0), v.clear);
  g.cavity = mix(-0.3, g.cavity, open);
  // Gullies must neither dam a stream, nor dig below the plain that they open onto.
  const float GULLY_DEPTH = 0.16;  // for each unit of wear and size
  float room = v.built / (GULLY_DEPTH * g.size);
  g.wear = open * g.wear * room * inversesqrt(room * room + g.wear * g.wear + 1e-12);
}
