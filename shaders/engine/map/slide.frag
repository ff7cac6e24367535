// Slides the colours of light.frag to where drift has brought them.
#include "even-read.glsl"

uniform sampler2D t_colours;
uniform vec2 e_fromMiddle;
out vec4 o_colour;

void main() { o_colour = vec4(readEvenly(t_colours, gl_FragCoord.xy + e_fromMiddle).rgb, 1.0); }
