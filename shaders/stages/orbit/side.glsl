// The block's cut sides.
#include "../../lib/block-march.glsl"

uniform sampler2D t_distances;
out vec4 o_light;

void main() {
  float hit = -texelFetch(t_distances, ivec2(gl_FragCoord.xy), 0).r;
  if (hit <= 0.0) discard;
  vec3 eye = blockEye(), ray = normalize(rayThrough(gl_FragCoord.xy)), point = eye + ray * hit;
  vec3 normal = sideOf(throughBox(eye, ray), ray);
  o_light =
      vec4(finite(cutSide(point, normal, hit * pixelAngle(), heightAt(point.xy * u_scale))), 1.0);
}
