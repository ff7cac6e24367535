// The vista's ground has no edge, and its heights are in the clipmap.
#include "../perspective/geometry.glsl"
#include "air.glsl"
#include "clipmap.glsl"

uniform vec4 e_wedgeBox;      // the low and the high corner of the wedge, if its radius were 1
uniform float e_wedgeMargin;  // nodes that every level holds beyond that box

vec2 withinView(vec2 position) { return position; }

float meshHeight(vec2 position, vec2 level) { return readLevels(t_levelGround, position, level).x; }

// A level holds only the box round the wedge that the picture shows, and a margin of its own nodes.
// Further out than that, the height comes from a coarser level, whose margin is wider.
float groundAt(vec2 position) {
  float halfMargin = floor(0.5 * e_wedgeMargin);  // half, since the layer is then rounded down
  vec4 box = e_eye.xyxy + e_wedgeBox * levelDistance(position);
  vec2 outside = max(max(box.xy - position, position - box.zw), e_finest);
  float holding = log2(max(outside.x, outside.y) / (halfMargin * e_finest));
  vec2 level = levelAt(position, e_meshRadius);
  float layer = min(max(level.x + level.y, holding), e_lastLayer);
  return meshHeight(position, vec2(floor(layer), fract(layer)));
}

float shareOnView(vec2 position, float margin) { return 1.0; }
