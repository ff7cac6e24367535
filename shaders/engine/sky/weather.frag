// A tile of the weather.
#include "weather.glsl"

uniform float e_side;
out vec4 o_weather;

void main() { o_weather = weatherOf(gl_FragCoord.xy / e_side); }
