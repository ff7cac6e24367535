// Displaces a level's ground by the look's crags.
#include "../field/nodes.glsl"

out vec2 o_ground;

void main() {
  Surface s = nodeSurface();
  float ground = s.height + finite(vec3(cragsAt(s))).x;
  // The mesh lies on a river's surface, and its banks are left smooth to hold it.
  float river = nodeWater().x;
  if (WATERED && s.level > seaLevel())
    ground = mix(s.height + max(river, 0.0), ground, ramp(0.0, -0.004, river));
  o_ground = vec2(ground, s.steepness);
}
