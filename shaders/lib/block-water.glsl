// What the block's water mirrors.
#include "water.glsl"

struct Gloss {
  vec3 bounced;   // the mirrored ray
  float share;    // of the light along it
  float sparkle;  // the sun's glitter
};

Gloss glossOn(Surface s, vec3 ray) {
  const float SUNLIGHT = 1.5;
  const float LEAST_SHARE = 0.14;  // more than real water's, which from so high mirrors little
  Ripples ripples =
      ripplesAt(s.position - e_anchor, 0.5 * s.spacing, 0.5 + noise(3.0 * s.position).x);
  vec3 normal = normalize(vec3(-ripples.slope, 1.0)), bounced = reflect(ray, normal);
  bounced.z = max(bounced.z, 0.02);
  return Gloss(bounced, mix(LEAST_SHARE, 1.0, reflectance(dot(normal, -ray))),
               SUNLIGHT * s.sunlight * min(glitter(normal, -ray, ripples.roughness), 1.0));
}
