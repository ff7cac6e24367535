// Adds the look's crags to a level's ground, and finds the top of whatever casts shadows there.
#include "../../lib/nodes.glsl"
#include "../../lib/trees.glsl"
out vec2 o_ground;

// How far the crown of the nearest tree stands above the ground. Coarse levels could not show it.
float canopyAt(vec2 position) {
#ifdef HAS_FOREST
  Tree tree = treeAt(ivec2(floor(position / e_treeSpacing + 0.5)));
  float outward = distance(position - e_anchor, tree.position) / (tree.radius + 1e-9);
  float crown = saturated(1.0 - outward * mix(1.0, outward * outward, tree.round));
  return e_spacing < 0.3 * e_treeSpacing ? tree.height * crown : 0.0;
#else
  return 0.0;
#endif
}

void main() {
  Surface s = nodeSurface();
  float ground = s.height + finite(vec3(cragsAt(s))).x;
  // The mesh lies on a river's surface, and its banks are left smooth to hold it.
  float river = nodeWater().x;
  if (WATERED && s.level > seaLevel())
    ground = mix(s.height + max(river, 0.0), ground, ramp(0.0, -0.004, river));
  float sea = mix(e_relief.x, e_relief.y, seaLevel());
  o_ground = vec2(ground, max(ground + canopyAt(s.position), sea));
}
