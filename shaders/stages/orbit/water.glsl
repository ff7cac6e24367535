// Lays the mirrored land and sky, and the sun's glitter, over the block's water.
#include "../../lib/block-march.glsl"
#include "../../lib/block-water.glsl"
out vec4 o_light;

void main() {
  vec3 eye = blockEye(), ray = normalize(rayThrough(gl_FragCoord.xy));
  float travelled = (seaHeight() / u_scale - eye.z) / ray.z;
  vec3 point = eye + ray * travelled;
  Surface s = blockSurface(point, ray, travelled);
  s.water = seaHeight() - s.height;
  float wet = wetShare(s);
  if (wet == 0.0 || max(abs(point.x), abs(point.y)) > 0.5) discard;

  Gloss gloss = glossOn(s, ray);
  vec3 bounced = gloss.bounced;
  float hit = march(point, bounced, 0.0, throughBox(point, bounced).w, 1e-4, 6.0 * pixelAngle());
  vec3 land = lightFrom(blockSurface(point + bounced * hit, ray, 2.0 * travelled));
  vec3 mirror = hit < 0.0 ? unfilmic(backdrop(bounced, e_toSun)) : land;
  o_light =
      seaGloss() * wet * vec4(finite(gloss.share * mirror + gloss.sparkle), gloss.share);
}
