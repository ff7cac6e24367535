// Rivers in a heightmap's own valleys, from the drainage that src/scene/drainage.cpp works out.
#include "../ground/heightmap.glsl"
#include "channel.glsl"

// Three texels for each node: its position in samples; its level and half width in metres; and the
// nodes below and above it, each of which is itself where there is none.
uniform sampler2D t_streams;
// For each sample: its nearest node; and the node of the lake over it, or else minus the number of
// samples to a lake.
uniform sampler2D t_nearestStream;

const float SHALLOWEST = 0.6;  // metres

vec2 meander(vec2 position) { return vec2(0.0); }

vec2 middleSample() { return 0.5 * vec2(textureSize(t_nearestStream, 0) - 1); }

vec2 streamTexel(float node, int part) {
  int index = 3 * int(node) + part, width = textureSize(t_streams, 0).x;
  return texelFetch(t_streams, ivec2(index % width, index / width), 0).rg;
}

// Its place, the height of its water and its half width, all in world units.
vec4 streamNode(float node) {
  return vec4((streamTexel(node, 0) - middleSample()) * e_cell, streamTexel(node, 1) / e_unit);
}

// The water near a site.
struct Waters {
  Channels channels;
  float toRiver;    // world units to the edge of the nearest
  float toMiddle;   // and to its middle
  float toLake;     // samples
  float lakeShare;  // 1 among samples that are all under a lake, and 0 among none
  vec4 lake;        // its node
};

float valleyWidth() { return 1.2 * max(e_cell.x, e_cell.y); }

Waters watersAt(Site at) {
  const float HIDDEN = 30.0;  // samples; a wavelength, which is about how far apart streams lie
  vec2 point = at.position / e_cell + middleSample(), inside = fract(point);
  float shown = resolved(HIDDEN * e_cell.y, at.spacing);
  float depth = clamp(riverNetwork().depth, 0.1, 2.0);
  Waters waters = Waters(noChannels(at), 0.0, 1e9, 0.0, 0.0, vec4(0.0));
  float lake = 0.0;
  for (int corner = 0; corner < 4; corner++) {
    ivec2 side = ivec2(corner & 1, corner >> 1);
    vec2 shares = mix(1.0 - inside, inside, vec2(side));
    float share = shares.x * shares.y, gap = 1e9;
    ivec2 texel = clamp(ivec2(floor(point)) + side, ivec2(0), textureSize(t_nearestStream, 0) - 1);
    vec2 nearest = texelFetch(t_nearestStream, texel, 0).rg, linked = streamTexel(nearest.x, 2);
    vec4 node = streamNode(nearest.x);
    for (int way = 0; way < 2; way++) {
      vec4 other = streamNode(linked[way]), upper = way == 0 ? node : other,
           lower = way == 0 ? other : node;
      Link link = Link(vec4(upper.xy, lower.xy), vec4(upper.z, lower.z, upper.w, lower.w));
      vec3 from = fromLink(link.ends, at.position);
      vec2 here = mix(link.values.xz, link.values.yw, from.z);
      float deepest = shown * depth * drawnDepth(SHALLOWEST / e_unit, here.y, at.spacing);
      // A river flows even where the survey's rounding leaves it no fall.
      vec2 fall = fallOf(link) + 0.001 * (lower.xy - upper.xy) / e_cell;
      addChannel(Section(from.xy, here.y, deepest, here.x, 0.0, fall, valleyWidth()), at.spacing,
                 share + 1e-6, waters.channels);
      gap = min(gap, length(from.xy) - here.y);
      waters.toMiddle = min(waters.toMiddle, length(from.xy));
    }
    waters.toRiver += share * gap;
    waters.toLake += share * max(-nearest.y, 0.0);
    waters.lakeShare += nearest.y > 0.0 ? share : 0.0;
    lake = max(lake, nearest.y);
  }
  waters.lake = streamNode(lake);
  // Beyond its edge the map falls away, and its lakes must not flood that.
  if (any(greaterThan(abs(point - middleSample()), middleSample() + 0.5))) waters.lakeShare = 0.0;
  return waters;
}

// The ground with a river's bed and banks in it.
float carvedHeight(float height, float level, River river, float deepestCut) {
  const float GENTLEST = 0.7;  // the slope of a valley's foot
  float side = GENTLEST / clamp(riverNetwork().valleys, 0.25, 1.0);
  float highest = level - max(river.bed, -BANK_HEIGHT) + side * river.gap;
  return max(min(heldHeight(height, level, river), highest), height - deepestCut);
}

void drain(Site at, inout Ground g) {
  const float DEEPEST_CUT = 38.0;  // metres
  const float LAKE_EDGE = 0.1;     // the share of a lake's samples under which there is no water
  const float CLEAR = 0.12;        // world units from the water, where gullies are at full depth
  // The land may have stretched the surveyed heights, and a brush may have lifted them.
  Ground survey = bareGround();
  heightmapGround(at, survey);
  float relief = survey.relief.y - survey.relief.x;
  float stretch = relief > 0.0 ? (g.relief.y - g.relief.x) / relief : 1.0;
  float datum = g.height - stretch * survey.height;

  Waters waters = watersAt(at);
  Channels all = waters.channels;
  float level = all.near > 0.0 ? datum + stretch * all.level / all.weight : g.height;
  g.flow = all.flow / all.weight * ramp(0.9, 0.3, waters.lakeShare);
  River river = River(at.position + all.toMiddle / all.weight, g.flow, all.depth, 0.0, all.gap,
                      all.hold * ramp(1.0, 0.5, all.gap / valleyWidth()), 0.0, 0.0);
  float reach = 0.53 * length(e_footprint);
  river.inMap = float(waters.toMiddle < reach);
  float carving = all.near * ramp(3.0, 1.0, at.spacing / e_cell.y);
  float height = mix(g.height, carvedHeight(g.height, level, river, stretch * DEEPEST_CUT / e_unit),
                     carving);

  // A lake's bed is lowered a little, since a survey may give only its surface.
  float lakeLevel = datum + stretch * waters.lake.z;
  float bed = g.height - 2.0 * SHALLOWEST / e_unit * ramp(0.5, 1.0, waters.lakeShare);
  if (waters.lakeShare > LAKE_EDGE) {
    height = bed < lakeLevel ? min(bed, height) : height;
    if (bed < lakeLevel || river.bed <= 0.0) {
      level = lakeLevel;
      float hold = ramp(LAKE_EDGE, 0.5, waters.lakeShare) * ramp(2.0, 1.0, at.spacing / e_cell.y);
      // The height above the lake stands in for the distance to its shore.
      float depth = lakeLevel - height;
      river = River(waters.lake.xy, vec2(0.0), depth, 0.0, max(-depth, 0.0),
                    depth > 0.0 ? 1.0 : hold, 0.0, river.inMap);
    }
  }
  g.height = height;
  fillRiver(river, level, g);

  float open = ramp(0.0, max(CLEAR, 2.0 * e_cell.y),
                    min(waters.toRiver - 0.5 * e_cell.y, (waters.toLake - 1.0) * e_cell.y));
  g.wear *= open;
  g.rest = mix(-1.0, g.rest, open);
}
