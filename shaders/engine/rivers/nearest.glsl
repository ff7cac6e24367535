// The river that is nearest to a point.
#include "courses.glsl"

// A file of tables defines these. `third` is a node of a lattice a third as wide as the order's,
// and also the square to its north-east.
Link nearestAt(int order, ivec2 third);
uint nearbyAt(int order, ivec2 third);

Link findNearest(int order, ivec2 third) {
  vec2 point = vec2(third) * cellOf(order) / 3.0;
  ivec2 first = ivec2(floor((vec2(third) + 0.5) / 3.0)) - 1, best = first;
  float nearest = 1e9;
  for (int index = 0; index < 16; index++) {
    ivec2 cell = first + ivec2(index & 3, index >> 2);
    Link link = linkAt(order, cell);
    // Links that share a node are often equally near, and rounding must not choose between them.
    float gap = length(fromLink(link.ends, point).xy) - link.values.w +
                0.001 * cellOf(order) * float(index);
    if (gap < nearest) best = cell;
    nearest = min(nearest, gap);
  }
  return finishedLink(order, best);
}

// Each corner of a lattice a third as wide knows its nearest link. These are a square's four.
struct Corners {
  mat2x4 sum;
  float datum;
  float lobes;
  vec4 shares;
  mat4x2 starts;  // which tell the links apart
};

Corners cornersAt(int order, vec2 point) {
  float cell = cellOf(order), lobes = lobesAt(order, point);
  vec2 inside = fract(point * (3.0 / cell)), rest = 1.0 - inside;
  ivec2 corner = thirdAt(order, point);
  Link sw = nearestAt(order, corner), se = nearestAt(order, corner + ivec2(1, 0));
  Link nw = nearestAt(order, corner + ivec2(0, 1)), ne = nearestAt(order, corner + 1);
  float datum = sw.values.x;
  vec4 shares = vec4(rest.x * rest.y, inside.x * rest.y, rest.x * inside.y, inside.x * inside.y);
  return Corners(weighed(sw, point, cell, lobes, datum, shares.x) +
                     weighed(se, point, cell, lobes, datum, shares.y) +
                     weighed(nw, point, cell, lobes, datum, shares.z) +
                     weighed(ne, point, cell, lobes, datum, shares.w),
                 datum, lobes, shares, mat4x2(sw.ends.xy, se.ends.xy, nw.ends.xy, ne.ends.xy));
}

Reach reachAt(int order, vec2 point) {
  Corners corners = cornersAt(order, point);
  return meanReach(corners.sum, corners.datum);
}

// A link that runs between two others can be the nearest to no corner, and would end there.
float shareToMend(Corners corners, Link link, float gap, float cell) {
  const float LEAST_SHARE = 0.02;
  vec2 start = link.ends.xy;
  vec4 same = vec4(corners.starts[0] == start, corners.starts[1] == start,
                   corners.starts[2] == start, corners.starts[3] == start);
  return max(LEAST_SHARE - dot(same, corners.shares), 0.0) * ramp(MENDED_VALLEY * cell, 0.0, gap);
}

// How far a trickle lies below its full level. The water may not gain that height much faster than
// its bed falls.
float ebbOf(Link link, float along, float deepest) {
  const float RISE = 0.002;  // a slope too slight to see
  float room = 0.5 * (link.values.x - link.values.y + RISE * distance(link.ends.xy, link.ends.zw));
  return min(deepest, room) * (1.0 - along);
}

// Whether a link and the footprint lie apart, as seen along a direction.
bool apartAlong(vec2 way, vec4 ends) {
  vec2 across = vec2(-way.y, way.x);
  vec4 corners = across * (footprintCorners - mat4x2(ends.xy, ends.xy, ends.xy, ends.xy));
  float end = dot(across, ends.zw - ends.xy);
  return min(min(corners.x, corners.y), min(corners.z, corners.w)) > max(end, 0.0) ||
         max(max(corners.x, corners.y), max(corners.z, corners.w)) < min(end, 0.0);
}

// Two convex shapes meet unless they lie apart along one of their sides.
bool crossesFootprint(vec4 ends) {
  vec2 rising = footprintCorners[3] - footprintCorners[0];
  vec2 falling = footprintCorners[1] - footprintCorners[2];
  return e_footprint.x > 0.0 && !apartAlong(ends.zw - ends.xy, ends) &&
         !apartAlong(rising + falling, ends) && !apartAlong(rising - falling, ends);
}

Reach wateredReach(int order, vec2 point, float spacing, inout Channels all, out bool crossed) {
  Corners corners = cornersAt(order, point);
  float cell = cellOf(order), shown = shownShare(order, spacing);
  ivec2 third = thirdAt(order, point);
  uint mask = shown > 0.0 ? nearbyAt(order, third) : 0u;
  crossed = false;
  do {  // tested at its end, or a software renderer would run it once more for nothing
    uint lowest = mask & (0u - mask);
    int index = max(int(floatBitsToUint(float(lowest)) >> 23u) - 127, 0);  // its exponent
    Link link = channelAt(order, nearbyCell(third, index));
    bool wet = mask != 0u && link.values.w > 0.0, trickles = link.values.z < 0.0 && !isLake(link);
    mask -= lowest;
    link.values.z = abs(link.values.z);

    vec3 from = fromLink(link.ends, point);
    float halfWidth = mix(link.values.z, link.values.w, from.z);
    if (isLake(link)) halfWidth *= corners.lobes;
    float deepest = shown * drawnDepth(LEAST_DEPTH, halfWidth, spacing);
    float ebb = trickles ? ebbOf(link, from.z, deepest) : 0.0;
    addChannel(Section(from.xy, halfWidth, deepest, 0.0, ebb, fallOf(link), bankWidth(halfWidth)),
               spacing, float(wet), all);
    float share = wet ? shareToMend(corners, link, length(from.xy) - halfWidth, cell) : 0.0;
    corners.sum += weighed(link, point, cell, corners.lobes, corners.datum, share);
    crossed = crossed || (wet && crossesFootprint(link.ends));
  } while (mask != 0u);
  return meanReach(corners.sum, corners.datum);
}
