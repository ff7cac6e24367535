// The clouds, where the land does not hide them.
#include "cloud-march.glsl"
#include "environment.glsl"
#include "tables-baked.glsl"

uniform sampler2D t_depths;
uniform vec4 e_toDepths;  // uv = gl_FragCoord * xy + zw
uniform float e_steps;
uniform float e_firstStep;  // where within a step this sample starts, from 0 to 1
uniform float e_dither;     // the share of a step by which that differs from pixel to pixel
out vec4 o_clouds;

// Whether the land hides this texel and those around it.
bool behindLand() {
  vec2 uv = (gl_FragCoord.xy + vec2(0.0, 1.5 * sign(e_up.z))) * e_toDepths.xy + e_toDepths.zw;
  float least = 1.0;
  for (int side = -1; side <= 1; side++) {
    least = min(least, textureLod(t_depths, uv + vec2(side, 0) * e_toDepths.x, 0.0).r);
  }
  return least > 0.0 &&
      textureLod(t_depths, uv + vec2(0.0, 2.0 * sign(e_up.z) * e_toDepths.y), 0.0).r > 0.0;
}

void main() {
  float dither = gradientDither(floor(gl_FragCoord.xy + e_fromMiddle + 0.25));
  float offset = e_firstStep + e_dither * dither;
  o_clouds = cloudsAlong(normalize(rayThrough(gl_FragCoord.xy)), e_steps, offset, behindLand());
}
