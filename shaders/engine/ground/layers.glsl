// The land with all its filters. src/codegen/ground_source.cpp joins them into this function.
#include "../../api/ground.glsl"

Ground ground(Site at);
