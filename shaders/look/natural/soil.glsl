// Dirt, which turns to sand by the water and to scree under cliffs, and the beds of dry streams.

Finish soilFinish(Surface s, Mottle mottle, Grain grain) {
  const vec3 DIRT = vec3(0.52, 0.44, 0.33), SAND = vec3(0.6, 0.54, 0.43);
  const float LUMPS = 0.09;
  vec3 paint = tinted(DIRT, 0.65 * u_palette[1] + 0.13) * (1.0 + 0.2 * mottle.medium);
  paint = mix(paint, tinted(SAND, 0.9 * u_palette[1]), ramp(1.6, 0.6, inland(s, mottle)));
  if (IN_PERSPECTIVE) paint = mix(paint, 1.25 * rockPaint(s, mottle), 0.7 * screeShare(s));
  return dull(paint * (1.0 + 0.16 * grain.speck + 0.05 * grain.tone), -LUMPS * grain.bumps);
}

// Pale gravel along the creases, where `uncovered` lets it show.
Finish withStreams(Finish ground, Surface s, Grain grain, Finish soil, float uncovered) {
  const float BANK = -0.3, BED = -0.8;  // values of the ridge map
  float share = u_streams * uncovered * ramp(BANK, BED, s.ridge + 0.15 * grain.tone);
  // Seen from the side, they are fainter, and do not cling to cliffs.
  if (IN_PERSPECTIVE) share *= 0.7 * ramp(0.45, 0.7, s.normal.z);
  ground.paint = mix(ground.paint, 1.2 * soil.paint + 0.06, share);
  return ground;
}
