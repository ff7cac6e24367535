// For the vertex shader of a kind's shape: which instance a vertex belongs to, and where that
// stands. There are no attributes. src/render/scatter.cpp packs all this into the vertex's index.
#include "../perspective/geometry.glsl"
#include "../water/sea-height.glsl"
#include "lattice.glsl"

uniform ivec4 e_scatterOrigin;  // the first node that is drawn in xy, and its texel in zw
uniform int e_scatterSide;      // of the texture
uniform float e_scatterRange;   // the distance at which instances have shrunk away
uniform float e_scatterSize;    // a factor on them all

const int CORNER_BITS = 2, COLUMN_BITS = 11;

// Which of its instance's vertices this is.
int thisCorner() { return gl_VertexID & ((1 << CORNER_BITS) - 1); }

Instance thisInstance() {
  int index = gl_VertexID >> CORNER_BITS;
  ivec2 offset = ivec2(index & ((1 << COLUMN_BITS) - 1), index >> COLUMN_BITS);
  ivec2 texel = e_scatterOrigin.zw + offset;
  texel -= e_scatterSide * ivec2(greaterThanEqual(texel, ivec2(e_scatterSide)));
  return instanceAt(e_scatterOrigin.xy + offset, texel);
}

// The height of the mesh under an instance.
float groundUnder(Instance instance) {
  return meshHeight(instance.position, levelAt(instance.position, e_meshRadius));
}

// A factor on its size. Far off, it sinks into the ground that the look paints in its place.
float shownSize(Instance instance, float ground) {
  const float FADE_START = 0.7;  // a share of the range
  float near = ramp(e_scatterRange, FADE_START * e_scatterRange, levelDistance(instance.position));
  float onView = shareOnView(instance.position, e_scatterSpacing);
  return ground > e_sea ? e_scatterSize * near * onView : 0.0;
}
