// Notes the face of a stone that each pixel shows, for shade.frag. Its triangles are a few pixels
// wide and hide one another, so running the look here would shade each pixel many times.
#include "../../../api/noise.glsl"
#include "../../camera.glsl"
#include "../../water/sea-height.glsl"

in vec3 v_position;
in vec3 v_normal;
in float v_rise;
flat in vec2 v_stone;
layout(location = 0) out vec4 o_face;   // the normal, and the share of the sky's light that it gets
layout(location = 1) out vec4 o_place;  // the depth, the stone's variety, and the ground's height

void main() {
  // The triangles know of the steps, and the vertices' normals do not.
  vec3 fromEye = v_position - e_eye;
  vec3 facet = normalize(cross(normalize(dFdx(fromEye)), normalize(dFdy(fromEye))));
  vec3 normal = normalize(normalize(v_normal) - 1.5 * sign(dot(facet, fromEye)) * facet);
  if (v_position.z < e_sea) discard;  // or the mirrored camera would see its underside
  o_face = vec4(normal, mix(0.35, 1.0, saturated(1.6 * v_rise + 0.3 * normal.z)));
  o_place = vec4(dot(fromEye, e_forward), v_stone, 0.0);
}
