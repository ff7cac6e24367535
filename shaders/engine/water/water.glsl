// The surface of water in perspective, but for the image that it mirrors.
#include "../perspective/air.glsl"
#include "../shading/shade.glsl"
#include "ripples.glsl"

// How a view shows its water. Each view's water.glsl defines these functions.
struct WaterStyle {
  float leastReflectance;  // from straight above
  float rippleFootprint;   // world units that one pixel covers along the line of sight
  float rippleBend;        // radians by which a unit of slope moves the mirrored image
  float opacity;           // of the water's own colour, where that is laid over a bed that shows
  float wind;              // from 0 to 1
};
WaterStyle waterStyleAt(Surface s, vec2 position);
vec3 skyMirrored(vec3 ray);
vec3 glitterLight(float glitter);

struct Water {
  Ripples ripples;
  float rippleBend;  // as in WaterStyle
  vec3 bounced;      // the mirrored ray
  vec3 scattered;    // the sky, as the waves that are too small to show mirror it
  float blur;        // the share of the mirrored light that is `scattered`, and not the image
  float mirrors;     // the share of the light that is mirrored
  vec3 light;        // its own colour and the sun's glitter, as they reach the eye
  float hides;       // the share of the bed's light that is lost
};

Water waterOver(Surface s, vec3 position, AerialPerspective air) {
  const vec2 BLURRED = vec2(0.02, 0.12);  // roughnesses between which the image is lost
  s.spacing = s.depth * pixelAngle();
  WaterStyle style = waterStyleAt(s, position.xy);
  s.wind = style.wind;
  if (!GIVES_MATERIAL) s.tint = 2.0 * style.wind - 1.0;  // where a waterRadiance finds the wind
  float gloss = seaGloss() * max(wetShare(s), style.opacity);

  Water water;
  water.ripples = flowingRipples(position.xy, style.rippleFootprint, style.wind, s.flow);
  water.rippleBend = style.rippleBend;
  float roughness = water.ripples.roughness;
  vec3 normal = normalize(vec3(-water.ripples.slope, 1.0));
  water.bounced = reflect(-s.toEye, normal);
  water.bounced.z = abs(water.bounced.z);
  // Waves scatter the image, and show the sky higher up instead.
  water.scattered = skyMirrored(normalize(water.bounced + vec3(0.0, 0.0, 1.5 * roughness)));
  water.blur = 0.9 * ramp(BLURRED.x, BLURRED.y, roughness);
  // Of small waves, the eye mostly sees the faces that lean toward it.
  float fresnel = reflectance(dot(normal, s.toEye) + 1.2 * roughness);
  water.mirrors = gloss * mix(fresnel, 1.0, style.leastReflectance);
  vec3 sparkle = gloss * s.sunlight * glitterLight(glitter(normal, s.toEye, roughness));
  vec3 body = (1.0 - water.mirrors) * style.opacity * seenThrough(air, lightFromWater(s));
  water.light = body + sparkle * air.transmittance;
  water.hides = 1.0 - (1.0 - water.mirrors) * (1.0 - style.opacity);
  return water;
}
