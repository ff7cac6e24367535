// The water of rivers, real or invented: its depth and flow, and where its middle lies.
#include "../../api/rivers.glsl"
#include "../ground/footprint.glsl"

const float BANK_HEIGHT = 0.0006;  // world units above the water

// Scree supplies this: the filter's network().
Network riverNetwork();

// A stretch of river, from xy to zw. A lake has no length.
struct Link {
  vec4 ends;
  vec4 values;  // the water's height at each end, and its half width at each
};

// From a link's nearest point, in xy, and how far along it that is.
vec3 fromLink(vec4 ends, vec2 point) {
  vec2 way = ends.zw - ends.xy, away = point - ends.xy;
  float along = saturated(dot(away, way) / (dot(way, way) + 1e-12));
  return vec3(away - along * way, along);
}

// Down a link's course, as long as its slope is steep.
vec2 fallOf(Link link) {
  vec2 way = link.ends.zw - link.ends.xy;
  return way * (link.values.x - link.values.y) / (dot(way, way) + 1e-12);
}

vec2 flowOf(vec2 fall) {
  return fall / (length(fall) + 1e-5) * saturated(0.25 + 4.0 * length(fall));
}

// A river thinner than the samples is drawn as wide as they are, and as much shallower.
float drawnHalfWidth(float halfWidth, float spacing) {
  return max(halfWidth, 0.8 * spacing) + 1e-7;
}

float drawnDepth(float leastDepth, float halfWidth, float spacing) {
  const float DEPTH_TO_WIDTH = 0.09;
  return (leastDepth + DEPTH_TO_WIDTH * halfWidth) * halfWidth /
         max(drawnHalfWidth(halfWidth, spacing), 0.0008);
}

// The depth at a distance from a river's middle, where it is `deepest`. It is negative on a bank.
float depthAcross(float distance, float halfWidth, float deepest, float spacing) {
  const float BANK_SLOPE = 0.2;
  float drawn = drawnHalfWidth(halfWidth, spacing), across = distance / drawn;
  return deepest * max(1.0 - across * across, -1.0) -
         BANK_SLOPE * max(distance - drawn - spacing, 0.0);
}

// How far from the water's edge its banks may be reshaped to hold it, in world units.
float bankWidth(float halfWidth) { return 0.002 + min(2.0 * halfWidth, 0.025); }

// What drain() notes of the water at a site or beside it, for level.glsl.
struct River {
  vec2 middle;    // the nearest point of its middle line, in the plane of the links
  vec2 flow;      // in that plane too
  float bed;      // the depth of its bed below its full level; negative on the banks
  float ebb;      // how far a trickle lies below that level
  float gap;      // the distance to the water's edge
  float hold;     // 1 in the water, and 0 beyond its banks or where the samples are too coarse
  float depth;    // waterDepth() as it was left, which tells if a filter has set its own water
  float inMap;    // 1 if the map of water must show it, and -1 if it must not
};

River noRiver() { return River(vec2(0.0), vec2(0.0), DRY_DEPTH, 0.0, 1e3, 0.0, DRY_DEPTH, 0.0); }

River nearRiver;
bool findingLevel = false;  // the site is a river's middle, and only its surface is wanted
vec2 soughtMiddle = vec2(0.0);  // that middle, exactly, in the plane of the links
mat4x2 footprintCorners = mat4x2(0.0);  // in the plane of the links

// All the links near a point. The first five members are sums, which `weight` turns into means.
struct Channels {
  float weight;
  vec2 toMiddle;
  vec2 flow;
  float level;
  float ebb;
  float depth;    // of the deepest
  float gap;      // to the nearest water
  float near;     // 1 in any water, and 0 beyond all banks
  float hold;     // the same, of those that the samples can show from bank to bank
  vec2 gravel;    // the bank that has a bar here, from -1 to 1, and how its edge frays
  vec2 unbarred;  // the depth with no bars, and that of links that run on past their ends
};

Channels noChannels(Site at) {
  const float BARS = 7.0, FRAYS = 45.0;  // to a world unit
  vec2 gravel = vec2(0.0);
  if (riverNetwork().bars > 0.0) {
    gravel.x = clamp(5.0 * noise(BARS * at.position).x, -1.0, 1.0);
    gravel.y = fbm(FRAYS * at.position, 4).x * resolved(1.0 / FRAYS, at.spacing);
  }
  return Channels(1e-30, vec2(0.0), vec2(0.0), 0.0, 0.0, -1e3, 1e3, 0.0, 0.0, gravel, vec2(-1e3));
}

// A link as it is at one point.
struct Section {
  vec2 away;  // from its middle
  float halfWidth;
  float deepest;
  float level;
  float ebb;
  vec2 fall;
  float banks;  // their width
};

// The depth that is left where gravel has gathered. A bar stands a little above the water, and
// never reaches the river's middle.
float overBars(float depth, Section section, float halfWidth, vec2 gravel) {
  const float PROUD = 0.00035;  // world units
  vec2 across = section.away / halfWidth;
  float side = dot(across, vec2(section.fall.y, -section.fall.x)) / (length(section.fall) + 1e-9);
  float edge = 0.5 - 0.32 * gravel.x * side / (length(across) + 1e-6) +
               gravel.y * min(0.9, 0.03 / halfWidth);
  float filled = ramp(0.0, 1.0, length(across) / max(edge, 0.25) - 0.35);
  float bar = min(depth, -PROUD * (0.8 - 2.0 * gravel.y));
  return mix(depth, bar, filled * riverNetwork().bars * step(1e-9, length(section.fall)));
}

// A stream's last link ends at the bank of the river that it joins, so it must run on through any
// bar that lies there.
float amongBars(float depth, Section section, float spacing, inout Channels all) {
  const float RUN = 0.07, WIDEST = 0.004;  // world units
  float drawn = drawnHalfWidth(section.halfWidth, spacing);
  vec2 down = section.fall / (length(section.fall) + 1e-9);
  float aside = length(section.away - down * clamp(dot(section.away, down), 0.0, RUN));
  float run =
      depthAcross(aside, min(0.5 * section.halfWidth, WIDEST), 0.3 * section.deepest, spacing);
  all.unbarred = max(all.unbarred, vec2(depth, run));
  return max(overBars(depth, section, drawn, all.gravel), min(all.unbarred.x, all.unbarred.y));
}

// A link's weight dies away smoothly toward its shore, so that no round end shows in another's
// water. The wider of two counts for more, and on the banks the nearer.
void addChannel(Section section, float spacing, float weight, inout Channels all) {
  const float IN_WATER = 1000.0, NEAR = 0.001;  // a factor; world units that cut a weight to 1/16
  float distance = length(section.away), drawn = drawnHalfWidth(section.halfWidth, spacing);
  float gap = max(distance - drawn, 0.0);
  float inside = max(1.0 - distance * distance / (drawn * drawn), 0.0);
  float near = ramp(section.banks, 0.4 * section.banks, gap) * step(1e-20, weight);
  float close = 1.0 / (1.0 + gap / NEAR);
  close *= close * section.halfWidth / NEAR;
  float depth = depthAcross(distance, section.halfWidth, section.deepest, spacing);
  if (riverNetwork().bars > 0.0 && weight > 0.0) depth = amongBars(depth, section, spacing, all);
  all.depth = weight > 0.0 ? max(all.depth, depth) : all.depth;
  all.gap = near > 0.0 ? min(all.gap, gap) : all.gap;
  all.near = max(all.near, near);
  all.hold = max(all.hold, near * ramp(2.0, 1.0, spacing / (section.halfWidth + 1e-7)));

  weight *= near * close * close * (1.0 + IN_WATER * inside * inside * inside);
  all.weight += weight;
  all.toMiddle -= weight * section.away;
  all.flow += weight * flowOf(section.fall);
  all.level += weight * section.level;
  all.ebb += weight * section.ebb;
}

// Keeps a height within what holds water at `level`: a bed under it, and banks above it. Most
// ground is well within those limits, which widen away from the water's edge.
float heldHeight(float height, float level, River river) {
  const float LEAST = 0.25, MOST = 8.0;  // factors on the bed's depth, and on the banks' height
  const float LEVEE = 0.7, CUT_BANK = 3.0;  // slopes
  vec2 limits = -max(river.bed, -BANK_HEIGHT) * vec2(LEAST, MOST);
  return clamp(height, level + min(limits.x, limits.y) - LEVEE * river.gap,
               level + max(limits.x, limits.y) + CUT_BANK * river.gap);
}

// Ends a drain() that has cut the bed: notes the river, and fills it. `level` is its full level.
void fillRiver(River river, float level, inout Ground g) {
  float depth = river.bed - river.ebb;
  river.depth = max(depth, DRY_DEPTH);
  g.water = findingLevel ? level : max(g.water, g.height + depth);
  g.height = findingLevel ? level : g.height;
  nearRiver = river;
}
