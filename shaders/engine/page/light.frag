// The light of the sun and the sky at each node of its lattice.
#include "../copy/light.glsl"
#include "node.glsl"

out vec4 o_light;

void main() {
  vec2 position = thisPosition();
  float height = max(landHeight(position, 0.0), seaHeight());
  o_light = vec4(lightAt(vec3(position, height), p_nodes.z), 0.0, 0.0);
}
