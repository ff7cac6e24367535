// Displaces a level's ground by the look's crags.
#include "../field/nodes.glsl"
#include "../shading/crags.glsl"

out vec2 o_ground;

void main() {
  Surface s = nodeSurface();
  float river = nodeWater().x, ground = s.height + cragsBeside(s, river);
  // The mesh lies on a river's surface.
  if (WATERED && s.level > seaLevel()) ground += max(river, 0.0);
  o_ground = vec2(ground, s.steepness);
}
