// The slope in the middle of each square of four nodes.
#include "node.glsl"

out vec4 o_slope;

void main() {
  float rising = heightBeside(vec2(1.0)) - heightBeside(vec2(0.0));
  float falling = heightBeside(vec2(1.0, 0.0)) - heightBeside(vec2(0.0, 1.0));
  vec2 slope = vec2(rising + falling, rising - falling) * 0.5 / p_nodes.z;
  o_slope = vec4(clamp(slope, -1000.0, 1000.0), 0.0, 0.0);
}
