// How far a beam some pixels wide gets before it nears the ground, so that their rays can start
// there: the beam optimisation of Samuli Laine and Tero Karras.
#include "../../lib/block-march.glsl"

uniform float e_beamWidth;  // in pixels
uniform vec2 e_firstBeam;   // the gl_FragCoord of the picture that this texel 0 looks through
out float o_distance;

void main() {
  const float ENDLESS = 1e9;
  vec3 eye = blockEye();
  vec3 ray = normalize(rayThrough(e_firstBeam + floor(gl_FragCoord.xy) * e_beamWidth));
  // A box that is wider by a beam, since this ray may miss the block where its neighbours do not.
  float spread = e_beamWidth * pixelAngle(), rim = spread * (length(eye) + 2.0);
  vec4 box = throughBox(eye, ray, rim);
  vec2 pace = paceOf(ray);
  float along = max(max(box.x, box.y), max(box.z, 0.0)), clear;
  int count = 0;
  do {
    vec3 point = eye + ray * along;
    float radius = along * spread;
    clear = point.z - topAt(clamp(point.xy, -0.5, 0.5)) - 0.4 * e_fins * radius;
    along += clear > 0.0 ? max(max((clear - e_crag) * pace.x, clear * pace.y), 0.5 * radius) : 0.0;
  } while (clear > 0.0 && along < box.w && ++count < 200);
  o_distance = along < box.w ? along * (1.0 - 0.5 * spread) : ENDLESS;
}
