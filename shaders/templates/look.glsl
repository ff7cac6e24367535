// Bands of the palette.
// A look says what each point of the land is made of, and Scree lights it.
uniform float u_bands;  // 9 [1..30] From the lowest ground to the top

Material material(Surface s) {
  float level = floor(s.level * u_bands) / u_bands;  // from 0 to 1
  vec3 albedo = mix(LOWLAND, SOIL, ramp(0.1, 0.45, level));
  albedo = mix(albedo, CREST, ramp(0.5, 0.9, level));
  albedo = mix(albedo, ROCK, ramp(0.8, 1.6, length(s.slope)));
  Material clay = matte(s, 0.8 * albedo);
  clay.roughness = 0.6;  // 0 is polished, and 1 has no highlight
  return clay;
}
