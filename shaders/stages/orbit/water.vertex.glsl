// Covers the target at the depth of the sea, so that the depth test skips whatever hides it.
#include "../../lib/camera.glsl"
uniform float e_sea;

void main() {
  const float NEARER = 1.06;  // a margin for rays that stop short of the shore
  vec2 corner = vec2(gl_VertexID == 1, gl_VertexID == 2) * 2.0;
  float perDepth = rayThrough(corner * e_targetSize).z / min(e_sea - e_eye.z, -1e-6);
  gl_Position = vec4(2.0 * corner - 1.0, 1.0 - 2.0 * NEARER * e_near * perDepth, 1.0);
}
