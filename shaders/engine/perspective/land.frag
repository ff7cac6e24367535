// The light that leaves the ground.
#include "surface.glsl"

out vec4 o_light;

void main() { o_light = vec4(finite(lightFrom(surfaceSeen(seenPosition()))), 1.0); }
