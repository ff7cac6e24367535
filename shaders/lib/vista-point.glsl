// What the vista adds to a point of the ground, however that was found.
#include "clouds.glsl"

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
  s.skylight = (0.1 + 0.9 * openness * openness) * (0.75 + 0.25 * s.normal.z);
  s.sunlight = mix(1.0, sunlight, u_shadows) * cloudShadow(position);
  return s;
}

// The depth of water that hides its bed: less at a glancing angle, where it mostly mirrors.
float opaqueDepth(vec3 toEye) { return 0.0012 + 0.009 * clamp(toEye.z, 0.0, 0.5); }
