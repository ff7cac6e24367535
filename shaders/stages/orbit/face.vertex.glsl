// A side of the block, or its sea, so that the depth test skips the pixels which show neither.
#include "../../lib/camera.glsl"

uniform vec3 e_faceMiddle;
uniform vec3 e_faceAcross;  // from its middle to two of its edges
uniform vec3 e_faceAlong;
uniform float e_faceDepth;  // a factor on its distance, as a margin for the test

void main() {
  vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
  vec3 position = e_faceMiddle + corner.x * e_faceAcross + corner.y * e_faceAlong;
  gl_Position = clipPosition(mix(e_eye, position, e_faceDepth));
}
