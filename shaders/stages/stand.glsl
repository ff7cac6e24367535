// The look's forest, at each node of the trees' lattice.
#include "../lib/nodes.glsl"
out vec4 o_stand;

void main() { o_stand = vec4(forestAt(nodeSurface()), 0.0, 1.0); }
