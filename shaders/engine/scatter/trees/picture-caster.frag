// A tree's picture, in a map of shadows. Each texel is shaded by the chance that a leaf covers it.
#define VARYING in
#include "tree.glsl"

uniform sampler2DArray t_atlas;
in float v_sunward;
out float o_sunward;

void main() {
  vec4 texel = textureLod(t_atlas, vec3(atlasUv(v_uv, v_detail.yz), v_facing.w), v_detail.x);
  if (texel.a < 0.2 + 0.6 * random(ivec2(64.0 * v_uv))) discard;
  // The leaves that the sun sees lie in front of the quad, and only deeper ones are shaded.
  o_sunward = v_sunward + v_tree.z * min(2.0 * texel.r / texel.a - 1.3, 0.3);
}
