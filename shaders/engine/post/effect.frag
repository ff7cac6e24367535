// Runs one pass of effects. src/codegen/effect_source.cpp joins them into applyEffects().
#include "../../api/effect.glsl"

uniform vec2 e_corner;  // of the target in the whole image
out vec4 o_colour;

vec3 applyEffects(vec2 uv);

void main() { o_colour = vec4(applyEffects((gl_FragCoord.xy + e_corner) / u_resolution), 1.0); }
