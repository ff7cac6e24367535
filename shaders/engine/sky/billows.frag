// A layer of the solid tile that clouds are carved by.
#include "weather.glsl"

uniform float e_side;
uniform float e_layer;
out float o_billows;

void main() { o_billows = billowsOf(vec3(gl_FragCoord.xy, e_layer + 0.5) / e_side); }
