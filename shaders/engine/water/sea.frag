// Asks the look for the height of its sea, and for how much that mirrors.
#include "sea-height.glsl"
#include "sea.glsl"

out vec2 o_sea;

void main() { o_sea = seaLevel() > NO_WATER ? vec2(seaHeight(), seaGloss()) : vec2(NO_SEA, 0.0); }
