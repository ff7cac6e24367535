// Snow.

// Above the snow line, sooner in gullies and on north faces, and not on cliffs.
float snowShare(Surface s, Mottle mottle) {
  const float EDGE = 0.03;                // of the snow line, in levels
  const float HOLDS = 0.9, SLIDES = 1.3;  // slopes
  float cold = s.level - u_snow + 0.05 * raggedness(mottle) - 0.06 * s.ridge + 0.03 * s.normal.y;
  float steepness = length(s.slope) + 0.5 * s.ridge + 0.45 * raggedness(mottle) - 2.6 * cold;
  return ramp(-EDGE, EDGE, cold) * ramp(SLIDES, HOLDS, steepness);
}

Finish snowFinish(Grain grain) {
  const vec3 SNOW = vec3(0.84, 0.86, 0.9);
  const float DRIFTS = 0.015, ROUGHNESS = 0.6;
  return Finish(SNOW, -DRIFTS * grain.bumps, ROUGHNESS, 1.0);
}
