// Height as brightness, from the usual lowest ground to the usual highest.
uniform float u_colour;   // 0 [0..1] From grey to the palette
uniform float u_shading;  // 0 [0..1] Sunlight over it, to show the shapes

vec3 look(Surface s) {
  float level = saturated(0.08 + 0.84 * s.level);
  vec3 tint = mix(mix(LOWLAND, ROCK, saturated(3.0 * level)), SOIL, saturated(3.0 * level - 1.0));
  tint = mix(tint, CREST, saturated(3.0 * level - 2.0));
  vec3 albedo = mix(toLinear(vec3(level)), tint, u_colour);
  return mix(albedo, illuminate(s, albedo, vec3(1.6), vec3(0.35)), u_shading);
}
