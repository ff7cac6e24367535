// The vista's ground has no edge, and its heights are in the clipmap.
#include "../perspective/geometry.glsl"
#include "air.glsl"
#include "clipmap.glsl"

vec2 withinView(vec2 position) { return position; }

float meshHeight(vec2 position, vec2 level) { return readLevels(t_levelGround, position, level).x; }

float shareOnView(vec2 position, float margin) { return 1.0; }
