// What the brushes have done. Raised ground goes before the filters, so that they erode it too, and
// levelled ground after them, so that they do not.
#include "../../api/ground.glsl"
#include "footprint.glsl"
#include "spline.glsl"

uniform sampler2D t_painting;
uniform sampler2D t_levelling;
uniform sampler2D t_stencil;
uniform sampler2D t_planting;
// For each of those textures: its first cell in xy, and the spacing of its cells in z.
uniform vec3 e_painting;
uniform vec3 e_levelling;
uniform vec3 e_stencil;
uniform vec3 e_planting;

Ground landGround(Site at);

// These are read where the brush was, before any filter moves the site.
Site brushed;
vec2 brushMarks = vec2(0.0);  // height added, and smoothing
vec2 brushSlope = vec2(0.0);
vec2 levelMarks = vec2(0.0);  // the height times its weight, and that weight
vec2 levelSlope = vec2(0.0);

vec2 marksAt(sampler2D cells, vec3 grid, vec2 position, out vec2 slope) {
  vec2 marks = spline(cells, position / grid.z - grid.xy, slope);
  slope /= grid.z;
  return marks;
}

Site underBrush(Site at) {
  vec2 unused;
  brushed = at;
  if (HAS_PAINTING) brushMarks = marksAt(t_painting, e_painting, at.position, brushSlope);
  if (HAS_LEVELLING) levelMarks = marksAt(t_levelling, e_levelling, at.position, levelSlope);
  if (HAS_STENCIL) stencil = marksAt(t_stencil, e_stencil, at.position, unused);
  // Every layer drops the detail that its samples could not show, so wide samples smooth them all.
  at.spacing += 0.2 * brushMarks.y * brushMarks.y * brushMarks.y;
  return at;
}

// While no mask is shown, its place in a bake holds the trees' brush instead. withWater() of
// api/surface.glsl tells the two apart by this offset.
float plantingMark() {
  vec2 unused;
  return 4.0 + clamp(marksAt(t_planting, e_planting, brushed.position, unused).x, -1.0, 1.0);
}

Ground paintedGround(Site at) {
  Ground g = landGround(at);
  float lift = brushMarks.x / max(g.relief.y - g.relief.x, 1e-6);
  g.height += brushMarks.x;
  g.water += brushMarks.x;
  g.slope += brushSlope;
  g.rest = clamp(g.rest + 1.5 * lift, -1.0, 1.0);
  return g;
}

// Whether the middle of a drawn river crosses an export's sample.
bool drawnRiverCrosses() {
  const float MIDDLE = 0.7;  // the least of a stencil's cells along a river's middle
  const int MOST_CELLS = 64;  // on a side
  if (!HAS_STENCIL || e_footprint.x == 0.0) return false;
  vec2 middle = brushed.position / e_stencil.z - e_stencil.xy;
  vec2 reach = 0.5 * e_footprint / e_stencil.z;
  ivec2 first = max(ivec2(floor(middle - reach + 0.5)), 0);
  ivec2 last = min(ivec2(floor(middle + reach + 0.5)), textureSize(t_stencil, 0) - 1);
  ivec2 stride = max(last - first, 0) / MOST_CELLS + 1;
  float most = 0.0;
  for (int y = first.y; y <= last.y; y += stride.y) {
    for (int x = first.x; x <= last.x; x += stride.x)
      most = max(most, texelFetch(t_stencil, ivec2(x, y), 0).g);
  }
  return most > MIDDLE;
}

Ground levelled(Ground g) {
  const float DEEPEST = 0.004, BANK = 0.5;  // of a painted river; its stencil's value at the shore
  if (levelMarks.y < 1e-4) return g;
  float share = ramp(0.0, 0.9, levelMarks.y), depth = waterDepth(g) + DRY_DEPTH * share;
  g.height =
      share < 1.0 ? mix(g.height, levelMarks.x / levelMarks.y, share) : levelMarks.x / levelMarks.y;
  g.ridge *= 1.0 - share;
  g.cavity *= 1.0 - share;
  float channel = DEEPEST * (stencil.y * share - BANK) / (1.0 - BANK) + DRY_DEPTH * (1.0 - share);
  g.height -= max(channel, 0.0);
  g.water = g.height + (stencil.y > 0.0 ? max(depth, channel) : depth);
  if (channel > 0.0) g.flow = -levelSlope / (length(levelSlope) + 0.02);
  return g;
}

Ground withWholeDrawnRivers(Ground g) {
  if (waterDepth(g) < FILM && drawnRiverCrosses()) g.water = g.height + FILM;
  return g;
}
