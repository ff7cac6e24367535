// Lays the mirrored land and sky, and the sun's glitter, over the block's water.
#include "../../lib/block.glsl"
#include "../../lib/water.glsl"

void main() {
  const float SUNLIGHT = 1.5;
  const float LEAST_SHARE = 0.14;  // more than real water's, which from so high mirrors little
  vec3 eye = blockEye(), ray = normalize(rayThrough(gl_FragCoord.xy));
  float travelled = (seaHeight() / u_scale - eye.z) / ray.z;
  vec3 point = eye + ray * travelled;
  Surface s = blockSurface(point, ray, travelled);
  s.water = seaHeight() - s.height;
  float wet = wetShare(s);
  if (wet == 0.0 || max(abs(point.x), abs(point.y)) > 0.5) discard;

  Ripples ripples = ripplesAt(s.position - e_anchor, 0.5 * s.spacing,
                              0.5 + noise(3.0 * s.position).x);
  vec3 normal = normalize(vec3(-ripples.slope, 1.0)), bounced = reflect(ray, normal);
  bounced.z = max(bounced.z, 0.02);
  float hit = march(point, bounced, 0.0, throughBox(point, bounced).w, 1e-4, 6.0 * pixelAngle());
  vec3 land = lightFrom(blockSurface(point + bounced * hit, ray, 2.0 * travelled));
  vec3 mirror = hit < 0.0 ? unfilmic(backdrop(bounced, e_toSun)) : land;
  float share = mix(LEAST_SHARE, 1.0, reflectance(dot(normal, -ray)));
  float sparkle = SUNLIGHT * s.sunlight * min(glitter(normal, -ray, ripples.roughness), 1.0);
  fragmentColour = seaGloss() * wet * vec4(finite(share * mirror + sparkle), share);
}
