// The river that is nearest to a point.
#include "valleys.glsl"

// A file of tables defines these. `third` is a node of a lattice a third as wide as the order's.
Link linkAt(int order, ivec2 cell);
Link nearestAt(int order, ivec2 third);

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
  Link link = linkAt(order, best);
  if (link.ends.xy == link.ends.zw) return link;

  bool fed = false;
  float lake = 0.0;
  for (int index = 0; index < 9; index++) {
    Link other = linkAt(order, best + ivec2(index % 3, index / 3) - 1);
    fed = fed || other.ends.zw == link.ends.xy;
    if (other.ends == link.ends.zwzw) lake = other.values.z;
  }
  // A river starts as a thread, and one of the least order as a dry bed. It is level in its lake.
  if (!fed) link.values.zw *= order == ORDERS - 1 ? vec2(0.0) : vec2(0.1, 0.8);
  vec2 way = link.ends.zw - link.ends.xy;
  link.ends.zw -= way * min(0.9 * lake / length(way), 0.9);
  return link;
}

// Each corner of a lattice a third as wide knows its nearest link.
Reach reachAt(int order, vec2 point) {
  float cell = cellOf(order), lobes = lobesAt(order, point);
  vec2 thirds = point * (3.0 / cell), inside = fract(thirds), rest = 1.0 - inside;
  ivec2 corner = ivec2(floor(thirds));
  Link sw = nearestAt(order, corner), se = nearestAt(order, corner + ivec2(1, 0));
  Link nw = nearestAt(order, corner + ivec2(0, 1)), ne = nearestAt(order, corner + 1);
  float datum = sw.values.x;
  return meanReach(weighed(sw, point, cell, lobes, datum, rest.x * rest.y) +
                       weighed(se, point, cell, lobes, datum, inside.x * rest.y) +
                       weighed(nw, point, cell, lobes, datum, rest.x * inside.y) +
                       weighed(ne, point, cell, lobes, datum, inside.x * inside.y),
                   datum);
}
