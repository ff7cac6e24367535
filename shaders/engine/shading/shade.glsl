// Joins a look's ground and its water.
#include "lighting.glsl"
#include "look.glsl"

// With the look's sea over it.
Surface flooded(Surface s) {
  s.water = max(s.water, (seaLevel() - s.level) * (s.relief.y - s.relief.x));
  return s;
}

// A look with no water of its own is told that a river lies under its sea, and so paints it alike.
vec3 asUnderSea(Surface s) {
  const float DEEPER = 4.0;  // or it would paint a river as surf
  float range = max(s.relief.y - s.relief.x, 1e-6), level = seaLevel() - DEEPER * s.water / range;
  s.height = s.level > seaLevel() ? s.relief.x + level * range : s.height;
  s.level = s.level > seaLevel() ? level : s.level;
  return groundLight(s);
}

// The light that comes up out of the water over a point.
vec3 lightFromWater(Surface s) {
  if (!HAS_WATER_LIGHT) return lookGain() * asUnderSea(s);
  s.normal = vec3(0.0, 0.0, 1.0);
  s.level += max(s.water, 0.0) / max(s.relief.y - s.relief.x, 1e-6);
  return lookGain() * waterLight(s);
}

// The linear light that leaves a point, be it dry or under water.
vec3 lightFrom(Surface s) {
  const vec3 MASK_TINT = vec3(0.75, 0.03, 0.42);
  vec3 light = lookGain() * groundLight(s);
  if (!LIT) return light;
  // The vista lays a look's own water on later, so that the bed can show through it.
  bool laidHere =
      HAS_WATER_LIGHT ? !IN_VISTA : WATERED && seaLevel() > NO_WATER && s.level > seaLevel();
  if (laidHere && s.water > 0.0) light = mix(light, lightFromWater(s), wetShare(s));
  if (WATERED) light = mix(light, MASK_TINT * (0.1 + luminance(light)), 0.6 * s.mask);
  return light;
}

// The colour to show for a point of the map, or its albedo for an export.
vec3 shade(Surface s) {
  if (GIVES_COLOUR && !(WATERED && LIT)) return shownColour(s) * (LIT ? duskTint() : vec3(1.0));
  return LIT ? filmic(lightFrom(s)) : lightFrom(s);
}
