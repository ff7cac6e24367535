// Lights a look's Material. Every view, copied source and the page come here.
#include "lighting.glsl"
#include "look.glsl"

// The sun's highlight, as a factor on its light: the distribution of Trowbridge and Reitz (GGX),
// with Kelemen and Szirmay-Kalos's visibility, for a material that is no metal.
float highlight(Surface s, float roughness) {
  const float REFLECTANCE = 0.04;       // head on
  const float LEAST_ROUGHNESS = 0.06;   // or the highlight could fall between two pixels
  float alpha = max(roughness, LEAST_ROUGHNESS), alphaSquared = alpha * alpha * alpha * alpha;
  vec3 halfway = s.toSun + s.toEye;
  float lengthSquared = dot(halfway, halfway) + 0.1, along = dot(s.normal, halfway);
  float spread = 1.0 + along * along / dot(halfway, halfway) * (alphaSquared - 1.0);
  // On really rough ground, the grains hide one another's highlights.
  return REFLECTANCE * (1.0 - alphaSquared) * alphaSquared / (spread * spread * lengthSquared);
}

// The share of the sky that a smooth material mirrors, by Christophe Schlick's fit.
float skyGloss(Surface s, float roughness) {
  float glancing = 1.0 - saturated(dot(s.normal, s.toEye)), square = glancing * glancing;
  return (0.03 + 0.6 * square * square * glancing) * ramp(0.6, 0.15, roughness) * s.skylight;
}

// A high sun flattens a map, so it is then shaded as a cartographer would.
float hillShading(Surface s) {
  const vec2 SUN_HEIGHTS = vec2(0.6, 0.95);  // sines between which this comes in
  const float FACING = 0.95, CONVEX = 0.4, LEVEL_GROUND = -0.25;
  float facing = dot(s.normal.xy, s.toSun.xy) * inversesqrt(dot(s.toSun.xy, s.toSun.xy));
  float shading = FACING * facing + CONVEX * s.cavity + LEVEL_GROUND;
  return max(1.0 + ramp(SUN_HEIGHTS.x, SUN_HEIGHTS.y, s.toSun.z) * shading, 0.0);
}

// The linear light that leaves a material toward the eye. For the albedo map, its albedo.
vec3 lightOf(Surface s, Material material) {
  if (!LIT) return material.albedo + material.emission;
  Environment around = environment();
  s.normal = material.normal;
  s.skylight *= material.occlusion;
  s.sunlight *= material.occlusion * material.sunlight;
  float gloss = highlight(s, material.roughness);
  if (IN_VISTA) {
    float direct = saturated(dot(s.normal, s.toSun)) * s.sunlight;
    return material.albedo * outdoorLight(s, material.albedo, 1.0) +
           around.sunlight * (direct * gloss) + around.skylight * skyGloss(s, material.roughness) +
           material.emission * exp2(u_exposure);
  }
  vec3 albedo = IN_PERSPECTIVE ? material.albedo : material.albedo * hillShading(s);
  vec3 light = (albedo + gloss) * around.sunlight * studioSunShare(s) +
               studioSkylight(s, albedo, around.skylight) + material.emission / duskTint();
  return mix(light, studioHaze().rgb, studioHazeShare(s, studioHaze().w));
}

// The same for the body of water, which lies open to the sky, and carries light into its shadows.
vec3 lightOfWater(Surface s, Material material) {
  const float SUN_IN_SHADOW = IN_VISTA ? 0.1 : 0.3, SKY = 1.2;
  s.skylight = SKY;
  s.sunlight = mix(s.sunlight, 1.0, SUN_IN_SHADOW);
  s.cavity = 0.0;
  // The haze is measured from higher up over deep water, whose colour it would otherwise hide.
  s.level += 2.0 * max(s.water, 0.0);
  return lightOf(s, material);
}
