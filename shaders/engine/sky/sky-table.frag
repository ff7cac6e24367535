// The light of the sky in each direction.
#include "scattering.glsl"

out vec4 o_light;

void main() { o_light = vec4(scatteredLight(gl_FragCoord.xy / e_targetSize), 1.0); }
