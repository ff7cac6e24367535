// The vista's water, but for the image that it mirrors.
#include "vista-point.glsl"
#include "water.glsl"

struct Water {
  Ripples ripples;
  vec3 bounced;    // the mirrored ray
  vec3 scattered;  // the sky, as the waves that are too small to show mirror it
  float blur;      // the share of the mirrored light that is that
  float mirrors;   // the share of the light that is mirrored
  vec3 light;      // its own colour and the sun's glitter, as they reach the eye
  float hides;     // the share of the bed's light that is lost
};

// Radians by which a unit of slope moves the mirrored image. A mirror's 2 would shatter it.
float rippleBend(vec3 toEye) { return saturated(0.25 + 14.0 * toEye.z); }

Water waterOver(Surface s, vec3 position, Veil veil) {
  const float GUSTS = 23.0;  // times that the wind's pattern repeats across the weather's tile
  float across = s.spacing = s.depth * pixelAngle();
  float clear = 1.0 - saturated(s.water / opaqueDepth(s.toEye));
  float murk = HAS_WATER_LIGHT ? 1.0 - clear * clear : 0.0;
  float gloss = seaGloss() * max(wetShare(s), murk);
  float gust = weatherAt(GUSTS * weatherUv(position.xy), 1.0).a;
  s.tint = 2.0 * gust - 1.0;
  Ripples ripples =
      flowingRipples(position.xy, across * inversesqrt(abs(s.toEye.z) + 1e-3), gust, s.flow);
  vec3 normal = normalize(vec3(-ripples.slope, 1.0)), bounced = reflect(-s.toEye, normal);
  bounced.z = abs(bounced.z);
  // Waves scatter the image, and show the sky higher up instead.
  vec3 lifted = normalize(bounced + vec3(0.0, 0.0, 1.5 * ripples.roughness));
  vec3 scattered = mix(skyLight(lifted), 0.8 * e_skylight, 0.7 * e_clouds);
  // Of small waves, the eye mostly sees the faces that lean toward it.
  float share = gloss * mix(reflectance(dot(normal, s.toEye) + 1.2 * ripples.roughness), 1.0, 0.06);
  float sparkle = gloss * s.sunlight * glitter(normal, s.toEye, ripples.roughness);
  vec3 body = (1.0 - share) * murk * (lightFromWater(s) * veil.through + veil.glow);
  return Water(ripples, bounced, scattered, 0.9 * ramp(0.02, 0.12, ripples.roughness), share,
               body + sparkle * e_sunlight * veil.through, 1.0 - (1.0 - share) * (1.0 - murk));
}
