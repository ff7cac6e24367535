// A blade of grass, which has the light of the ground that it stands on.
#include "../../perspective/surface.glsl"

in vec3 v_position;
in float v_along;
flat in vec4 v_blade;
flat in float v_chance;
out vec4 o_light;

void main() {
  const float ROOT_LIGHT = 0.3, NEAR = 0.015, FAR = 0.09;  // a share; depths
  Surface s = surfaceSeen(v_position);
  // Far off, only the tips show, and they must match the ground that stands in for them.
  float near = ramp(FAR, NEAR, s.depth), open = mix(1.0, mix(ROOT_LIGHT, 1.15, v_along), near);
  // Light comes through a blade too, so the side toward the sun is the one that counts.
  vec2 facing = v_blade.xy * sign(dot(v_blade.xy, e_toSun.xy) + 0.35 * v_chance);
  s.normal = normalize(s.normal + (0.25 + 0.65 * near) * vec3(facing, 0.0));
  s.skylight *= open;
  s.sunlight *= min(open * open, 1.0);
  Plant plant = Plant(v_blade.z > 0.0 ? FLOWER : GRASS, v_blade.w, 0.0, v_chance);
  o_light = vec4(finite(lookGain() * foliageLight(s, plant)), 1.0);
}
