// What the vista adds to a point of the ground, however that was found.
#include "../../api/surface.glsl"
#include "../sky/clouds.glsl"

// `openness` is the share of the sky's light that the horizon lets in.
Surface inVista(Surface s, vec3 position, float openness, float sunlight) {
  const float HALF_WAY = 8.0;  // the depth at which Surface.distance is a half
  s.anchor = e_anchor;
  s.local = position.xy;
  s.depth = distance(position, e_eye);
  s.toEye = (e_eye - position) / s.depth;
  s.distance = s.depth / (s.depth + HALF_WAY);
  // A pixel covers more of ground that is seen at a glancing angle.
  s.spacing = s.depth * pixelAngle() * inversesqrt(max(dot(s.normal, s.toEye), 0.15));
  s.footprint = s.depth * pixelAngle() / (1.0 + 0.35 * e_sampling.x);
  s.skylight = (0.1 + 0.9 * openness * openness) * (0.75 + 0.25 * s.normal.z);
  s.sunlight = mix(1.0, sunlight, u_shadows) * cloudShadow(position);
  return s;
}
