// A texel of the atlas holds how near the tree is there, how open to the light, whether it is wood,
// and in alpha that there is a tree. The rest are 0 where there is none, so smaller levels hold
// each value times the share that is covered.
#include "leaves.glsl"

uniform ivec3 e_picture;
in vec2 v_uv;
in float v_nearness;
flat in vec3 v_card;
out vec4 o_texel;

void main() {
  vec2 leaf = v_card.x > 0.0 ? vec2(0.0, 1.0) : leavesAt(speciesOf(e_picture.x), v_uv, v_card.y);
  if (leaf.y <= 0.0) discard;
  o_texel = vec4(0.5 + 0.5 * v_nearness, v_card.z * (0.75 + 0.2 * leaf.x + 0.5 * v_card.y),
                 v_card.x, 1.0);
}
