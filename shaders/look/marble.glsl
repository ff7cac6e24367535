// Polished stone: the land's folds and beds become veins, in the palette's colours.
uniform float u_veins;   // 3 [0.5..12] How many veins cross the land's relief
uniform float u_seams;   // 0.7 [0..1] Thin, bright seams of ore
uniform float u_carved;  // 0.3 [0..1] From a flat slab to the land's full relief
uniform float u_polish;  // 0.5 [0..1] Gloss
// @panel u_veins telling

vec3 radiance(Surface s) {
  float level = exactLevel(s);
  float bed = u_veins * level + 0.35 * s.tint;
  // The beds that one pixel spans: veins are never drawn thinner than that.
  float blur = u_veins * s.spacing * length(s.slope) / max(s.relief.y - s.relief.x, 1e-6) + 0.004;
  vec3 paint = mix(u_palette[2], u_palette[0], ramp(0.9, 0.2, level + 0.25 * s.tint));
  paint = mix(paint, u_palette[1], 0.7 * ramp(0.0, 0.9, -turn(0.5 * bed).x + 0.5 * s.cavity - 0.2));
  paint = mix(paint, u_palette[3], 0.9 * ramp(0.42, 0.05, level + 0.2 * s.cavity));
  float fromVein = abs(fract(bed) - 0.5);
  paint =
      mix(paint, u_palette[3], 0.75 * exp(-fromVein / (0.035 + blur)) * ramp(-0.8, 0.6, s.tint));
  float seam =
      u_seams * ramp(0.012 + blur, 0.0, abs(fract(0.61 * bed + 0.3) - 0.5)) * 0.03 / (0.02 + blur);
  vec3 albedo = toLinear(mix(paint, vec3(0.93, 0.72, 0.34), saturated(seam)));

  s.normal = normalize(vec3(-u_carved * s.slope, 1.0));
  s.sunlight = mix(1.0, s.sunlight, u_carved);
  s.skylight = mix(1.0, s.skylight, u_carved);
  vec3 light = illuminate(s, albedo, vec3(1.1, 1.03, 0.92), vec3(0.26, 0.27, 0.3));
  float glint = pow(saturated(dot(s.normal, normalize(s.toSun + 2.0 * s.toEye))), 40.0);
  return light + sheen(vec3(0.5 * u_polish * s.sunlight * glint));
}
