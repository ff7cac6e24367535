// Unpacks the instance at each node of a lattice, for a terrain export to list.
#include "lattice.glsl"

uniform ivec2 e_shift;  // from a texel to its node
layout(location = 0) out vec4 o_place;  // its position, its width and its height
layout(location = 1) out vec2 o_form;   // its form in 8 bits, and how far it is turned, in turns

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  Instance instance = instanceAt(texel + e_shift, texel);
  o_place = vec4(instance.position, 2.0 * instance.radius, instance.height);
  o_form = vec2(round(255.0 * instance.form), instance.chance.y);
}
