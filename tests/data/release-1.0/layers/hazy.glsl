// A look that goes through the air, and then works on the result.
float waterLevel() { return 0.3; }
vec3 sky(vec3 ray, vec3 toSun) { return skyOf(ray, toSun, CREST * 0.2, SOIL, LOWLAND); }
vec4 cover(Surface s) { return usualCover(s).wzyx; }
vec3 look(Surface s) {
  vec3 albedo = exactLevel(s) < waterLevel() ? LOWLAND : mix(SOIL, ROCK, saturated(length(s.slope)));
  vec3 shown = throughAir(s, illuminate(s, albedo, vec3(4.0), vec3(0.3)), vec3(0.2, 0.3, 0.5), 1.5);
  return shown * (0.8 + 0.2 * step(0.5, fract(8.0 * s.level)));
}
