// In block space, x and y run from -0.5 to 0.5 across the orbit view's block, and z is the height
// in the same unit.
#include "../../api/scene.glsl"
#include "../camera.glsl"

uniform float e_blockBase;  // the height of its underside, in block space

vec2 blockMiddle() { return e_middle - e_anchor; }

vec3 inBlockSpace(vec3 position) { return (position - vec3(blockMiddle(), 0.0)) / u_scale; }
