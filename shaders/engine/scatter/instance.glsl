// For the vertex shader of a kind's shape: which instance a vertex belongs to, and where that
// stands. A shape of one quad has no attributes: src/render/scatter.cpp packs its node into the
// vertex's index. A larger one is drawn once for each instance, with INSTANCED.
#include "../clock.glsl"
#include "../perspective/geometry.glsl"
#include "../water/sea-height.glsl"
#include "lattice.glsl"

uniform float e_scatterRange;   // the distance at which instances have shrunk away
uniform float e_scatterSize;    // a factor on them all

uniform ivec2 e_shapeGrid;      // the columns and rows of quads in each piece of the shape
uniform float e_shapePixel;     // radians that the shape's smallest detail should span

#ifdef INSTANCED
layout(location = 0) in vec4 a_node;  // from the first that is drawn

int thisVertex() { return gl_VertexID; }
ivec2 thisOffset() { return ivec2(a_node.xy); }
#else
const int CORNER_BITS = 2, COLUMN_BITS = 11;

int thisVertex() { return gl_VertexID & ((1 << CORNER_BITS) - 1); }

ivec2 thisOffset() {
  int index = gl_VertexID >> CORNER_BITS;
  return ivec2(index & ((1 << COLUMN_BITS) - 1), index >> COLUMN_BITS);
}
#endif

// Where this vertex lies in its piece, from 0 to 1 on each axis, and in z which piece that is.
vec3 thisGridPoint() {
  vec2 side = vec2(e_shapeGrid + 1);
  float row = floor((float(thisVertex()) + 0.5) / side.x), piece = floor((row + 0.5) / side.y);
  return vec3(vec2(float(thisVertex()) - row * side.x, row - piece * side.y) / (side - 1.0), piece);
}

Instance thisInstance() {
  ivec2 offset = thisOffset();
  ivec2 texel = e_scatterOrigin.zw + offset;
  texel -= e_scatterSide * ivec2(greaterThanEqual(texel, ivec2(e_scatterSide)));
  return instanceAt(e_scatterOrigin.xy + offset, texel);
}

// A factor on its size. Far off, it sinks into the ground that the look paints in its place.
float shownSize(Instance instance) {
  const float FADE_START = 0.7;  // a share of the range
  float near = ramp(e_scatterRange, FADE_START * e_scatterRange, levelDistance(instance.position));
  float onView = shareOnView(instance.position, e_scatterSpacing);
  return e_scatterSize * near * onView;
}

// How far the wind bends a plant, up to about 1. Gusts cross the land, and each plant swings too.
vec2 swayAt(vec2 position, float hertz, float phase) {
  const vec2 WIND = vec2(0.8, 0.6);
  float gust = 0.5 + 0.5 * turn(dot(position, vec2(24.0, 16.0)) - cycleAt(0.17)).x;
  return (0.3 + u_waves) * gust * (WIND + 0.4 * turn(cycleAt(hertz) + phase));
}

// With CASTS_SHADOW the viewer is the sun, and a shape is drawn into one of the maps of shadows.
#ifdef CASTS_SHADOW
#include "shadow-space.glsl"
uniform vec4 e_cascade;
out float v_sunward;

vec3 toViewer(vec3 position) { return e_toSun; }

vec4 projected(vec3 position) {
  vec3 point = inShadowSpace(position, e_cascade);
  v_sunward = point.z;
  return vec4(point.xy, 1.0 - point.z / SHADOW_DEPTH, 1.0);
}
#else
vec3 toViewer(vec3 position) { return normalize(e_eye - position); }
vec4 projected(vec3 position) { return clipPosition(position); }
#endif

// A point on the screen is dropped sooner than one that must be clipped.
const vec4 NOWHERE = vec4(0.0, 0.0, 0.0, 1.0);
