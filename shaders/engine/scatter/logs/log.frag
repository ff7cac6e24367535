// A log, which has the light of the ground that it lies on.
#include "../../perspective/surface.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec2 v_bark;
flat in float v_variety;
out vec4 o_light;

void main() {
  if (v_position.z < e_sea) discard;  // or the mirrored camera would see its underside
  vec3 normal = normalize(v_normal);
  // Its shadow is looked up a little way off it, or it would shade itself.
  Surface s = surfaceSeen(v_position + normal * 0.004 * distance(v_position, e_eye));
  s.normal = normal;
  s.skylight *= 0.65 + 0.35 * normal.z;
  float grain = 1.6 * noise(v_bark * vec2(14.0, 0.8)).x + 1.4 * noise(v_bark * vec2(2.0, 0.9)).x;
  o_light = vec4(finite(lookGain() * foliageLight(s, Plant(DEADWOOD, v_variety, 1.0, grain))), 1.0);
}
