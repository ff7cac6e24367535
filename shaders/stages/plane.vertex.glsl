// Covers the target at one value of the depth buffer.
uniform float e_plane;

void main() {
  vec2 corner = vec2(gl_VertexID == 1, gl_VertexID == 2) * 2.0;
  gl_Position = vec4(2.0 * corner - 1.0, 2.0 * e_plane - 1.0, 1.0);
}
