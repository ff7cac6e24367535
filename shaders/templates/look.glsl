// Bands of the palette.
// A look gives the light that leaves each point of the land.
uniform float u_bands;  // 9 [1..30] From the lowest ground to the top

vec3 radiance(Surface s) {
  const vec3 SUN = vec3(2.2, 2.0, 1.7), SKY = vec3(0.3, 0.36, 0.45);
  float level = floor(s.level * u_bands) / u_bands;  // from 0 to 1
  vec3 albedo = mix(LOWLAND, SOIL, ramp(0.1, 0.45, level));
  albedo = mix(albedo, CREST, ramp(0.5, 0.9, level));
  albedo = mix(albedo, ROCK, ramp(0.8, 1.6, length(s.slope)));
  return illuminate(s, albedo, SUN, SKY);
}
