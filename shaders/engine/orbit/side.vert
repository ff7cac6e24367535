// A strip of a cut side, which hangs from the edge of one patch of the mesh. a_patch.w is the side:
// 0 to 3 for east, north, west and south.
#include "../mesh/patch.glsl"
#include "geometry.glsl"

out vec3 v_position;
out float v_ground;  // the height of the ground above it, which may lie under the sea
flat out vec3 v_normal;

void main() {
  v_normal = vec3(round(turn(0.25 * a_patch.w)), 0.0);
  vec2 gridPoint = thisGridPoint();  // row 0 is the top
  // The patch's outermost vertices lie beyond the block, and so are drawn in to its side.
  vec2 outermost = max(v_normal.xy, 0.0) * e_patchSide;
  v_position = patchVertex(mix(vec2(gridPoint.x), outermost, abs(v_normal.xy)));
  v_ground = heightAt(v_position.xy);
  if (gridPoint.y > 0.0) v_position.z = e_blockBase * u_scale;
  gl_Position = clipPosition(v_position);
}
