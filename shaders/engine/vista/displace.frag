// Displaces a level's ground by the look's crags, and finds the top of what casts shadows there.
#include "../field/nodes.glsl"
#include "../scatter/trees/canopy.glsl"
#include "../water/sea.glsl"

out vec2 o_ground;

// How far the trees stand above the ground. Coarse levels could not show their crowns.
float canopyAt(vec2 position) {
  const float COARSEST = 0.3;  // in the trees' own spacing
  return HAS_FOREST && e_spacing < COARSEST * e_scatterSpacing ? crownHeightAt(position) : 0.0;
}

void main() {
  Surface s = nodeSurface();
  float ground = s.height + finite(vec3(cragsAt(s))).x;
  // The mesh lies on a river's surface, and its banks are left smooth to hold it.
  float river = nodeWater().x;
  if (WATERED && s.level > seaLevel())
    ground = mix(s.height + max(river, 0.0), ground, ramp(0.0, -0.004, river));
  o_ground = vec2(ground, max(ground + canopyAt(s.position), seaHeight()));
}
