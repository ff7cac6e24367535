// Stands each tree on the mesh. Far off, trees sink into the ground that the look paints for them.
#include "../../lib/air-textures.glsl"
#include "../../lib/air.glsl"
#include "../../lib/clipmap.glsl"
#include "../../lib/clouds.glsl"
#include "../../lib/tree-vertex.glsl"

flat out vec3 v_through;
flat out vec4 v_glow;  // and the sunlight that the clouds let through

void main() {
  Tree tree = treeAt(thisTreeNode());
  float ground = readLevels(t_levelGround, tree.position, levelAt(tree.position, e_meshReach)).x;
  float size = ramp(e_treeRange, 0.7 * e_treeRange, levelDistance(tree.position));
  placeTree(tree, ground, ground > e_sea ? size : 0.0, tree.position);
  vec3 middle = vec3(tree.position, ground + 0.5 * tree.height);
  Veil veil = veilOver(middle);
  v_through = veil.through;
  v_glow = vec4(veil.glow, cloudShadow(middle));
}
