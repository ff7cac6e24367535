// The depth buffer in world units, for the effects. It lacks the vista's open sea, a plane.
#include "../camera.glsl"
#include "../water/sea-height.glsl"

uniform sampler2D t_buffer;
uniform bool e_alongRays;  // gives the distance from the eye, and infinity for the sky
out float o_depth;

void main() {
  const float NO_DEPTH = 1000.0;
  float stored = texelFetch(t_buffer, ivec2(gl_FragCoord.xy), 0).r;
  float toSea = (e_sea - e_eye.z) / rayThrough(gl_FragCoord.xy).z;
  o_depth = min(e_near / max(1.0 - stored, 1e-12), toSea > 0.0 ? min(toSea, NO_DEPTH) : NO_DEPTH);
  if (!e_alongRays) return;
  float infinity = uintBitsToFloat(0x7f800000u);
  o_depth = o_depth < NO_DEPTH ? o_depth * length(rayThrough(gl_FragCoord.xy)) : infinity;
}
