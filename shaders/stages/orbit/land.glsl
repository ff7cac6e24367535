// The look, wherever a ray met the block.
#include "../../lib/block-march.glsl"

uniform sampler2D t_distances;
out vec4 o_light;

void main() {
  vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
  float hit = abs(texelFetch(t_distances, ivec2(gl_FragCoord.xy), 0).r);
  Surface s = blockSurface(blockEye() + ray * hit, ray, hit);
  // A later pass mirrors the land in the sea. Rivers and lakes mirror only the sky.
  float mirrors = WATERED && s.height > seaHeight() ? 0.2 * seaGloss() * wetShare(s) : 0.0;
  vec3 light = mix(lightFrom(s), unfilmic(backdrop(ray * vec3(1.0, 1.0, -1.0), e_toSun)), mirrors);
  o_light = vec4(finite(light), 1.0);
}
