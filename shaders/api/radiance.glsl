// For a look that does its own lighting, in a `radiance` or a `look`. In the albedo map each of
// these leaves its colour unlit.
#include "../engine/shading/lighting.glsl"

// An albedo under a sun and a sky. The vista has its own, and takes only this sun's strength.
vec3 illuminate(Surface s, vec3 albedo, vec3 sun, vec3 sky) {
  const float USUAL_SUN = 2.5;  // the luminance that stands for the vista's full sun
  if (!LIT) return albedo;
  if (IN_VISTA) return albedo * outdoorLight(s, albedo, luminance(sun) / USUAL_SUN) / lookGain();
  return albedo * sun * studioSunShare(s) + studioSkylight(s, albedo, sky);
}

// Light after the haze that pools in low ground and thickens with distance. The vista
// adds its own air, later.
vec3 hazed(Surface s, vec3 light, vec3 haze, float amount) {
  return LIT && !IN_VISTA ? mix(light, haze, studioHazeShare(s, amount)) : light;
}

// Light that a surface mirrors, and that is no part of its albedo.
vec3 sheen(vec3 light) { return LIT ? light : vec3(0.0); }

// Linear light as the colour to show.
vec3 film(vec3 light) { return LIT ? filmic(light) : light; }

// For a `look`, which returns the colour to show: the haze, and then the film curve.
vec3 throughAir(Surface s, vec3 light, vec3 haze, float amount) {
  return film(hazed(s, light, haze, amount));
}

// The names that looks written for Scree 1.1 have for two of the environment's lights.
#define e_sunlight (environment().sunlight / lookGain())
#define e_skylight (environment().skylight / lookGain())
