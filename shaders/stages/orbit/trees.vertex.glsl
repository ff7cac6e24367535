// Stands each tree on the block. Trees too small to show give way to the ground's own paint.
#include "../../lib/tree-vertex.glsl"

uniform sampler2D t_heights;
uniform vec4 e_toField;
uniform float e_treeSize;

void main() {
  Tree tree = treeAt(thisTreeNode());
  vec2 offset = tree.position + e_anchor - e_middle;
  float ground = textureLod(t_heights, offset * e_toField.xy + e_toField.zw, 0.0).r;
  float inside = 0.5 * u_scale - max(abs(offset.x), abs(offset.y));
  placeTree(tree, ground, e_treeSize * saturated(inside / e_treeSpacing), offset);
}
