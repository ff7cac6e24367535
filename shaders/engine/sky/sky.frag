// The sky and the sun's disc, behind the clouds.
#include "environment.glsl"
#include "sun.glsl"
#include "tables-baked.glsl"

uniform sampler2D t_clouds;
uniform vec4 e_toClouds;  // uv = gl_FragCoord * xy + zw
out vec4 o_light;

void main() {
  vec4 clouds = textureLod(t_clouds, gl_FragCoord.xy * e_toClouds.xy + e_toClouds.zw, 0.0);
  o_light = vec4(skyBehind(clouds, normalize(rayThrough(gl_FragCoord.xy)), e_up.z <= 0.0), 1.0);
}
