// The terrain's mesh.
#include "patch.glsl"

out float v_depth;

void main() {
  gl_Position = clipPosition(patchVertex(thisGridPoint()));
  v_depth = gl_Position.w;
}
