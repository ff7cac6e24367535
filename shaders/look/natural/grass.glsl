// Grass, and where any plant can grow.

// On gentle ground between the shore and the tree line.
float plantShare(Surface s, Mottle mottle) {
  const float EDGE = 0.18;  // a slope
  float steepest = mix(0.3, 1.0, u_vegetation);
  float treeLine = mix(u_water, u_snow + 0.15, u_vegetation);
  float shelter = 1.5 * min(treeLine - s.level, 0.08);
  float mildness = steepest - length(s.slope) + 0.25 * raggedness(mottle) + shelter;
  float pastBeach = ramp(0.5, 1.2, inland(s, mottle) + 0.5 * raggedness(mottle));
  return ramp(-EDGE, EDGE, mildness) * pastBeach * saturated(10.0 * u_vegetation);
}

// It dries out with height, and where the land's tint is high.
Finish grassFinish(Surface s, Mottle mottle, Grain grain) {
  const vec3 LUSH = vec3(0.25, 0.32, 0.19), PARCHED = vec3(0.48, 0.43, 0.28);
  const vec3 STRAW = vec3(0.13, 0.08, 0.0);  // how its patches differ
  const float TUSSOCKS = 0.07;
  float dryness = 1.3 * s.level - 0.15 + 0.8 * mottle.broad + 0.5 * mottle.medium + 0.6 * s.tint;
  vec3 paint = tinted(mix(LUSH, PARCHED, saturated(dryness)), 0.58 * u_palette[0]);
  paint = mix(paint, 1.1 * PARCHED, 0.8 * saturated(s.tint)) * (1.0 + 0.14 * mottle.fine);
  return dull(paint * (1.0 + 0.12 * grain.speck + STRAW * grain.tone), -TUSSOCKS * grain.bumps);
}
