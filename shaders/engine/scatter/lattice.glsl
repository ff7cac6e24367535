// What stands on the land has a lattice for each kind, anchored to the world, with at most one
// instance to a node. place.frag keeps a record of each in a texture that wraps around.
#include "../../api/noise.glsl"
#include "../camera.glsl"

uniform sampler2D t_scatter;
uniform ivec4 e_scatterOrigin;  // the first node that is drawn in xy, and its texel in zw
uniform int e_scatterSide;      // of the texture
uniform float e_scatterSpacing;  // world units between nodes
uniform vec2 e_scatterLargest;   // the greatest width and height of an instance, in world units

// What a kind's rule decides for a node. Each value is kept in 8 bits.
struct Placement {
  float width;   // a share of the greatest; 0 if nothing stands there
  float height;  // likewise
  float form;    // from 0 to 1; the kind says what it means
  float variety;  // -1 to 1: how its colour differs from that of its kind
};

struct Instance {
  vec2 position;  // from e_anchor
  float radius;   // in world units; 0 if there is none
  float height;
  float form;
  float variety;
  vec2 chance;  // -1 to 1 on each axis
};

// `texel` is where the texture keeps the node.
Instance instanceAt(ivec2 node, ivec2 texel) {
  const float JITTER = 0.47;  // in spacings; each stays nearest to its own node
  vec4 record = texelFetch(t_scatter, texel, 0);
  vec2 size = e_scatterLargest * record.rg, shift = randomVector(node);
  vec2 position = vec2(node) * e_scatterSpacing - e_anchor + JITTER * e_scatterSpacing * shift;
  return Instance(position, 0.5 * size.x, size.y, record.b, 2.0 * record.a - 1.0,
                  2.0 * fract(53.0 * shift) - 1.0);
}
