// The rivers' nodes and links. An order's nodes depend on the larger orders' rivers.
#include "valleys.glsl"

// Its place, the height of its water, and its half width; that is negative on a larger river.
vec4 findNode(int order, ivec2 cell) {
  const float JITTER = 0.3, CAUGHT = 0.62, LEAN = 0.75;  // cells; the tangent of a junction's lean
  const vec3 HALF_WIDTHS = vec3(0.017, 0.0062, 0.002);  // at the sea, in the largest cells
  float size = cellOf(order);
  vec2 point = (vec2(cell) + JITTER * randomVector(cell + 7919 * (order + 1))) * size;
  Valleys v = lowered(groundToDrain(Site(point - meander(point), 0.3 * size)));
  float halfWidth = riverNetwork().width * cellOf(0) * HALF_WIDTHS[order] * (0.3 + 0.7 * v.lowland);
  vec4 node = vec4(point, 0.0, max(halfWidth, 1e-6));
  float nearest = CAUGHT * size;
  for (int larger = 0; larger < ORDERS - 1; larger++) {
    if (larger >= order) break;
    Reach reach = reachAt(larger, point);
    carveValley(larger, reach, 0.0, v);

    float gap = max(reach.distance - 0.7 * reach.halfWidth, 0.0);
    if (gap >= nearest) continue;
    nearest = gap;
    vec2 slide = LEAN * gap * reach.fall / (length(reach.fall) + 1e-3);
    vec2 mouth = point - gap * reach.away / (length(reach.away) + 1e-3) + slide;
    node = vec4(mouth, reach.level - dot(slide, reach.fall), -abs(node.w));
  }
  if (node.w > 0.0) node.z = v.height;
  return node;
}

Link findLink(int order, ivec2 cell) {
  const float LAKE = 0.16;  // its usual radius without its bays, in cells
  vec4 node = nodeAt(order, cell), lowest = node;
  float steepest = 0.0;
  for (int index = 0; index < 9; index++) {
    ivec2 side = ivec2(index % 3, index / 3) - 1;
    vec4 other = nodeAt(order, cell + side);
    // Each square has one diagonal, so that no two links cross.
    bool rising = random(cell + min(side, 0) + 104729 * (order + 1)) < 0.5;
    bool allowed = side.x * side.y == 0 || rising == (side.x == side.y);
    float fall = (node.z - other.z) / (distance(node.xy, other.xy) + 1e-6);
    // By chance in part, or rivers would follow the lattice: Fairfield and Leymarie's "Rho8".
    fall *= 0.35 + random(3 * cell + side + 611 * (order + 1));
    if (allowed && fall > steepest) {
      steepest = fall;
      lowest = other;
    }
  }
  vec2 widths = abs(vec2(node.w, lowest.w));
  if (steepest == 0.0) widths = vec2(LAKE * cellOf(order) * (0.7 + 0.6 * random(cell)));
  if (node.w < 0.0) return noLink(node.xy);
  return Link(vec4(node.xy, lowest.xy), vec4(node.z, lowest.z, widths));
}
