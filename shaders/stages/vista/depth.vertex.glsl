// A patch of the terrain's mesh. Toward its level's rim, every other vertex slides onto a
// neighbour.
#include "../../lib/clipmap.glsl"

layout(location = 0) in vec4 a_patch;  // its south-west node, and its layer
uniform float e_patchSide;
uniform float e_sea;
out float v_depth;

void main() {
  float row = floor((float(gl_VertexID) + 0.5) / (e_patchSide + 1.0)),
      spacing = spacingOf(a_patch.z);
  vec2 within = vec2(float(gl_VertexID) - row * (e_patchSide + 1.0), row);
  vec2 position = (a_patch.xy + within) * spacing - e_anchor;
  float morph = morphOf(a_patch.z, levelDistance(position), e_meshReach);
  position -= morph * mod(within, 2.0) * spacing;
  float height = readLevels(t_levelGround, position, vec2(a_patch.z, morph)).x;
  gl_Position = clipPosition(vec3(position, max(height, e_sea)));
  v_depth = gl_Position.w;
}
