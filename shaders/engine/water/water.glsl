// The surface of water in perspective, but for the image that it mirrors.
#include "../shading/shade.glsl"
#include "foam.glsl"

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
  vec3 light;        // its own colour, its foam and the sun's glitter
  float hides;       // the share of the bed's light that is lost
};

// `wake` is 1 in the white water behind a boulder.
Water waterOver(Surface s, Shoal shoal, vec3 position, float wake) {
  const vec2 BLURRED = vec2(0.03, 0.14);  // roughnesses between which the image is lost
  const vec3 FOAM = vec3(0.7, 0.71, 0.69), BUBBLES = vec3(0.075, 0.115, 0.1);  // albedos
  s.spacing = s.depth * pixelAngle();
  WaterStyle style = waterStyleAt(s, position.xy);
  s.wind = style.wind;
  if (!GIVES_MATERIAL) s.tint = 2.0 * style.wind - 1.0;  // where a waterRadiance finds the wind

  Water water;
  water.ripples = ripplesAt(position.xy, style.rippleFootprint, style.wind);
  vec3 boils = vec3(0.0);
  float speed = length(s.flow);
  if (WATERED && speed > 0.0) {
    float river = saturated(8.0 * speed), churn = 0.02 + 0.22 * min(speed, 1.0);
    boils = flowingBoils(position.xy, style.rippleFootprint, s.flow);
    water.ripples.slope = mix(water.ripples.slope, churn * boils.yz, river);
    water.ripples.roughness = mix(water.ripples.roughness, 0.6 * churn, river);
  }
  float wet = max(wetShare(s), style.opacity);
  Foam foam = foamAt(s, shoal, position.xy, boils, wake, 0.5 * style.rippleFootprint);
  float white = wet * foam.share;
  water.ripples.slope += foam.swell;
  float gloss = seaGloss() * wet * (1.0 - white), roughness = water.ripples.roughness;
  vec3 normal = normalize(vec3(-water.ripples.slope, 1.0));
  water.rippleBend = style.rippleBend;
  water.bounced = reflect(-s.toEye, normal);
  water.bounced.z = abs(water.bounced.z);
  // Waves scatter the image, and show the sky higher up instead.
  water.scattered = skyMirrored(normalize(water.bounced + vec3(0.0, 0.0, 1.8 * roughness)));
  water.blur = 0.9 * ramp(BLURRED.x, BLURRED.y, roughness);
  // Of small waves, the eye mostly sees the faces that lean toward it.
  float fresnel = reflectance(max(dot(normal, s.toEye), 0.0) + 1.3 * roughness);
  water.mirrors = gloss * mix(fresnel, 1.0, style.leastReflectance);
  vec3 sparkle = gloss * s.sunlight * glitterLight(glitter(normal, s.toEye, roughness));
  water.light = (1.0 - water.mirrors) * (1.0 - white) * style.opacity * lightFromWater(s) + sparkle;
  // Light spreads through foam, so its slopes show less than their steepness.
  s.normal = normalize(normal + vec3(foam.lumps, 0.7));
  if (IN_VISTA && (MAY_HAVE_SURF || WATERED)) {
    vec3 albedo = mix(BUBBLES * foam.aerated * style.opacity, FOAM, white);
    water.light += albedo * outdoorLight(s, FOAM, 1.0);
  }
  water.hides = 1.0 - (1.0 - water.mirrors) * (1.0 - style.opacity) * (1.0 - white);
  return water;
}
