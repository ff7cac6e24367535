// The normal map: red is east, green is north and blue is up.
uniform float u_strength;  // 1 [0.1..4] Factor on the slopes
uniform int u_green;       // up [up|down] Which way green points: up for OpenGL, down for DirectX

vec3 look(Surface s) {
  vec2 slope = u_strength * s.slope * vec2(1.0, u_green == 0 ? 1.0 : -1.0);
  return toLinear(0.5 + 0.5 * normalize(vec3(-slope, 1.0)));
}
