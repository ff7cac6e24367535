// The vista's water shows its bed, and mirrors the atmosphere's sky.
#include "../sky/clouds.glsl"
#include "../water/water.glsl"

// The depth of water that hides its bed: less at a glancing angle, where it mostly mirrors.
float opaqueDepth(vec3 toEye) { return 0.0018 + 0.008 * clamp(toEye.z, 0.0, 0.5); }

WaterStyle waterStyleAt(Surface s, vec2 position) {
  const float GUSTS = 13.0;  // times that the wind's pattern repeats across the weather's tile
  float clear = 1.0 - saturated(s.water / opaqueDepth(s.toEye));
  WaterStyle style;
  style.leastReflectance = 0.0;
  style.rippleFootprint = s.footprint * inversesqrt(abs(s.toEye.z) + 1e-3);
  style.rippleBend = min(0.5 + 14.0 * s.toEye.z, 1.6);  // near a shore, ripples move it little
  style.opacity = HAS_WATER_LIGHT ? 1.0 - clear * clear * clear : 0.0;
  style.wind = weatherAt(GUSTS * weatherUv(position), 0.0).a;
  return style;
}

// The sky's table has no clouds in it, so the mean of the whole sky stands in for them.
vec3 skyMirrored(vec3 ray) {
  Environment around = environment();
  return mix(skyLight(ray), 0.8 * around.skylight, 0.6 * around.cloudiness);
}

vec3 glitterLight(float glitter) { return glitter * environment().sunlight; }
