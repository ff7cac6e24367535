// The light that leaves the stones, which have that of the ground that they lie on.
#include "../../perspective/surface.glsl"

uniform sampler2D t_stoneFaces;   // these two are what stone.frag wrote
uniform sampler2D t_stonePlaces;
out vec4 o_light;

void main() {
  const float CLEAR = 0.004;  // radians off the stone that its shadow is looked up, to miss its own
  vec4 face = texelFetch(t_stoneFaces, ivec2(gl_FragCoord.xy), 0);
  vec3 place = texelFetch(t_stonePlaces, ivec2(gl_FragCoord.xy), 0).xyz;
  vec3 fromEye = place.x * rayThrough(gl_FragCoord.xy), position = e_eye + fromEye;
  Surface s = surfaceSeen(position + CLEAR * length(fromEye) * face.xyz);
  s.water = max(e_sea - position.z, min(s.water, 0.0) - (position.z - place.z));
  s.local = position.xy;
  s.height = position.z;
  s.normal = face.xyz;
  s.tint = place.y;
  s.skylight *= face.w;
  o_light = vec4(finite(lookGain() * stoneLight(s)), 1.0);
}
