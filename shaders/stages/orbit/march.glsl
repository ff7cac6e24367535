// How far each pixel's ray goes: negative if it ends on a cut side, and 0 in the sky.
#include "../../lib/block-march.glsl"

uniform sampler2D t_starts;
uniform float e_beamWidth;
uniform vec2 e_firstBeam;
uniform float e_hasty;  // 1 if beams went first, or else 0
out float o_distance;

void main() {
  vec3 eye = blockEye(), ray = normalize(rayThrough(gl_FragCoord.xy));
  vec4 box = throughBox(eye, ray);
  float enters = max(max(box.x, box.y), max(box.z, 0.0));
  float start = texelFetch(t_starts, ivec2((gl_FragCoord.xy - e_firstBeam) / e_beamWidth), 0).r;
  float from = clamp(e_hasty > 0.0 ? start : 0.0, enters, max(box.w, enters));
  vec3 point = eye + ray * from;
  float gap = point.z - topAt(point.xy);
  bool onSide = gap <= 0.0 && from == enters && from > max(box.z, 0.0);
  float hit = march(eye, ray, from, box.w, gap, (1.0 + e_hasty) * pixelAngle());
  hit = from < box.w ? max(hit, 0.0) : 0.0;
  o_distance = onSide ? -hit : hit;
  gl_FragDepth = hit > 0.0 ? bufferDepth(hit * u_scale * dot(ray, e_forward)) : 1.0;
}
