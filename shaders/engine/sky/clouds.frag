// The clouds in front of the land and the sky, perhaps with several pixels to a texel.
#include "air-shadows.glsl"
#include "cloud-march.glsl"

uniform vec4 e_toBuffer;  // uv = gl_FragCoord * xy + zw
uniform float e_overlap;  // how far the pixels that will read this texel lie from it, in texels
layout(location = 0) out vec4 o_clouds;
layout(location = 1) out float o_distance;

float storedAt(vec2 offset) {
  vec2 size = vec2(textureSize(t_buffer, 0));
  vec2 uv = (gl_FragCoord.xy + e_overlap * offset) * e_toBuffer.xy + e_toBuffer.zw;
  return texelFetch(t_buffer, ivec2(clamp(uv * size, vec2(0.0), size - 1.0)), 0).r;
}

void main() {
  // The march goes as far as any of those pixels sees. The furthest lie toward the sky.
  float up = sign(e_up.z), stored = max(storedAt(vec2(-1.0, up)), storedAt(vec2(1.0, up)));
  vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
  float offset = 0.5 + e_sampling.y + 0.06 * pixelChance(gl_FragCoord.xy);
  Clouds clouds = cloudsAlong(ray, distanceTo(stored, ray), offset);
  o_clouds = vec4(clouds.light, clouds.hides);
  o_distance = clouds.distance;
}
