// A tree from its picture in the atlas, which bake.frag describes.
#include "crown-light.glsl"

uniform sampler2DArray t_atlas;
out vec4 o_light;

void main() {
#ifdef SOLID  // with no discard, hidden fragments are never shaded
  const float BLURRED = 4.0;
  vec4 texel = textureLod(t_atlas, vec3(v_uv, v_facing.w), BLURRED) + vec4(0.005, 0.005, 0.0, 0.01);
#else
  vec4 texel = textureLod(t_atlas, vec3(atlasUv(v_uv, v_detail.yz), v_facing.w), v_detail.x);
  // Over the samples of a pixel, a texel shows as often as its leaves cover it.
  float chance = fract(sampleShare(gl_FragCoord.xy) + v_detail.y);
  if (texel.a <= (e_sampling.x > 0.0 ? mix(0.03, 0.8, chance) : 0.3)) discard;
#endif
  vec3 mean = texel.rgb / texel.a;
  vec3 position = v_position + v_facing.xyz * v_tree.zzw * (2.0 * mean.r - 1.0);
  Plant plant = Plant(int(v_tree.x), v_tree.y, mean.b, 0.0);
  o_light = vec4(crownLight(position, vec3(0.0), mean.g, plant), 1.0);
}
