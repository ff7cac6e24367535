// The ridge map: crests glow in the palette's crest colour, and creases in blue.
uniform float u_contrast;  // 1.4 [0.5..4] Strength of the lines
uniform float u_shading;   // 0.5 [0..1] Sunlight on the ground between them

vec3 sky(vec3 ray, vec3 toSun) {
  return skyOf(ray, toSun, vec3(0.008), 0.02 * hueOf(LOWLAND), vec3(0.008));
}

vec3 look(Surface s) {
  vec3 ground = 0.02 * saturation(hueOf(LOWLAND), 0.5);
  ground = mix(ground, illuminate(s, ground, vec3(4.0), vec3(0.3)), u_shading);
  float line = saturated(abs(s.ridge) * u_contrast);
  return mix(ground, s.ridge > 0.0 ? CREST : vec3(0.04, 0.36, 0.85), line * line);
}
