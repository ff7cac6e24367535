// Displaces a level's ground by the look's crags.
#include "../field/nodes.glsl"
#include "../shading/crags.glsl"

uniform float e_bluntsCrests;  // 0 or 1
out vec2 o_ground;

float rowSum(float row) {
  return nodeHeight(vec2(-1.0, row)) + nodeHeight(vec2(0.0, row)) + nodeHeight(vec2(1.0, row));
}

float higherSide(vec2 offset) { return max(nodeHeight(offset), nodeHeight(-offset)); }

// A sharp crest passes now through a node and now between two, which would give the skyline saw
// teeth. The mean of the nine nodes around hardly depends on where it passes, so a crest is cut
// down toward that. The rim of a cliff, where the ground falls on one side only, stays sharp.
float blunted(float height) {
  const float PROUDEST = 0.25;  // in spacings; a crest between slopes of 0.4 just reaches it
  const float DEEPEST = 3.0;    // the cut, in spacings, so that a spire keeps its height
  float mean = (rowSum(-1.0) + rowSum(0.0) + rowSum(1.0)) / 9.0;
  float flanks = min(higherSide(vec2(2.0, 0.0)), higherSide(vec2(0.0, 2.0)));
  return clamp(max(mean + PROUDEST * e_spacing, flanks), height - DEEPEST * e_spacing, height);
}

void main() {
  Surface s = nodeSurface();
  float river = nodeWater().x, ground = e_bluntsCrests > 0.0 ? blunted(s.height) : s.height;
  ground += cragsBeside(s, river);
  // The mesh lies on a river's surface.
  if (WATERED && s.level > seaLevel()) ground += max(river, 0.0);
  o_ground = vec2(ground, s.steepness);
}
