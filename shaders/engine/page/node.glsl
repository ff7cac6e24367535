// For a pass with one texel to each node of a level.
#include "levels.glsl"

uniform vec3 p_nodes;  // from a texel to its node, counted from the anchor; and their spacing
uniform float p_layer;

vec2 thisPosition() {
  move(0.0);
  e_relief = landRelief();
  return (floor(gl_FragCoord.xy) + p_nodes.xy) * p_nodes.z;
}

// `offset` is in nodes.
float heightBeside(vec2 offset) {
  ivec2 texel = ivec2(mod(gl_FragCoord.xy + offset, p_side));
  return texelFetch(t_heights, ivec3(texel, p_layer), 0).r;
}
