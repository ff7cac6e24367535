// Joins a look's ground and its water. It follows the look, whose functions it calls.

// With the look's sea over it.
Surface flooded(Surface s) {
  s.water = max(s.water, (seaLevel() - s.level) * (s.relief.y - s.relief.x));
  return s;
}

// The light that comes up out of the water over a point.
vec3 lightFromWater(Surface s) {
  s.normal = vec3(0.0, 0.0, 1.0);
  s.level += max(s.water, 0.0) / max(s.relief.y - s.relief.x, 1e-6);
  return waterLight(s);
}

// The vista lays its water on later, so that the bed can show through it.
vec3 lightFrom(Surface s) {
  if (IN_VISTA || !HAS_WATER_LIGHT) return groundLight(s);
  return mix(groundLight(s), lightFromWater(s), wetShare(s));
}
