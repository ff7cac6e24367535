// The vista's water shows its bed, and mirrors the atmosphere's sky.
#include "../sky/clouds.glsl"
#include "../water/water.glsl"

// The depth of water that hides its bed: less at a glancing angle, where it mostly mirrors.
float opaqueDepth(vec3 toEye) { return 0.0012 + 0.009 * clamp(toEye.z, 0.0, 0.5); }

WaterStyle waterStyleAt(Surface s, vec2 position) {
  const float GUSTS = 23.0;  // times that the wind's pattern repeats across the weather's tile
  float clear = 1.0 - saturated(s.water / opaqueDepth(s.toEye));
  WaterStyle style;
  style.leastReflectance = 0.06;
  style.rippleFootprint = s.spacing * inversesqrt(abs(s.toEye.z) + 1e-3);
  style.rippleBend = saturated(0.25 + 14.0 * s.toEye.z);  // a mirror's 2 would shatter the image
  style.opacity = HAS_WATER_LIGHT ? 1.0 - clear * clear : 0.0;
  style.wind = weatherAt(GUSTS * weatherUv(position), 1.0).a;
  return style;
}

// The sky's table has no clouds in it, so the mean of the whole sky stands in for them.
vec3 skyMirrored(vec3 ray) {
  Environment around = environment();
  return mix(skyLight(ray), 0.8 * around.skylight, 0.7 * around.cloudiness);
}

vec3 glitterLight(float glitter) { return glitter * environment().sunlight; }
