// A stone, which has the light of the ground that it lies on.
#include "../../perspective/surface.glsl"

in vec3 v_position;
in vec3 v_normal;
in float v_rise;
flat in vec2 v_stone;
out vec4 o_light;

void main() {
  // The triangles know of the steps, and the vertices' normals do not.
  vec3 fromEye = v_position - e_eye;
  vec3 facet = normalize(cross(normalize(dFdx(fromEye)), normalize(dFdy(fromEye))));
  vec3 normal = normalize(normalize(v_normal) - 1.5 * sign(dot(facet, fromEye)) * facet);
  if (v_position.z < e_sea) discard;  // or the mirrored camera would see its underside
  // Its shadow is looked up a little way off it, or it would shade itself.
  vec3 off = normal * 0.004 * distance(v_position, e_eye);
  Surface s = surfaceSeen(v_position + off);
  s.water = max(e_sea - v_position.z, min(s.water, 0.0) - (v_position.z - v_stone.y));
  s.local = v_position.xy;
  s.height = v_position.z;
  s.normal = normal;
  s.tint = v_stone.x;
  s.skylight *= mix(0.35, 1.0, saturated(1.6 * v_rise + 0.3 * normal.z));
  o_light = vec4(finite(lookGain() * stoneLight(s)), 1.0);
}
