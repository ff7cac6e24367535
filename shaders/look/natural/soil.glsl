// Dirt, which turns to shingle or sand by the water and to talus under cliffs, and dry streams.

// The tides leave bands of shingle along a beach, and lines of dark weed.
vec3 sandPaint(Surface s, Mottle mottle, Stone stone) {
  const vec3 SAND = vec3(0.57, 0.51, 0.41), SHINGLE = vec3(0.4, 0.34, 0.28);
  const vec3 WRACK = vec3(0.19, 0.16, 0.11);
  const float TIDES = 700.0;  // lines to a world unit of height
  vec3 tides = noise(vec2(TIDES * s.water + 0.8 * mottle.fine, 2.0 * mottle.medium + mottle.broad));
  vec3 paint = tinted(SAND, 0.5 * (SAND + u_palette[1]));
  paint = mix(paint, SHINGLE, ramp(0.0, 0.45, tides.x + 0.5 * mottle.medium + 0.15 * stone.grain));
  float weed = ramp(0.75, 1.0, 0.55 - 5.0 * abs(tides.x + 0.15) + 0.8 * stone.tone + mottle.fine);
  return mix(paint, WRACK, weed * ramp(-0.0008, -0.0013, s.water));
}

Finish soilFinish(Surface s, Mottle mottle, Stone stone) {
  const vec3 DIRT = vec3(0.42, 0.36, 0.28), MUD = vec3(0.3, 0.27, 0.21);
  const vec3 BLEACHED = vec3(0.56, 0.51, 0.43);
  vec3 rock = rockPaint(s, mottle);
  vec3 paint = mix(DIRT, 1.12 * rock, 0.5) * (1.0 + 0.2 * mottle.medium + 0.15 * mottle.fine);
  // Talus is streaked down the fall line.
  float talus = talusShare(s), shore = ramp(1.6, 0.8, inland(s, mottle) + 0.5 * stone.jut);
  float streaks = IN_VISTA && JOINTED ? fallLineStreaks(s, 0.03) : 0.0;
  paint = mix(paint, rock * (1.08 - 0.16 * s.ridge + 0.12 * mottle.broad + 0.16 * streaks),
              0.9 * talus);
  float sand = shore * sandShare(s, mottle);
  paint =
      mix(paint,
          mix(0.5 * rock + 0.5 * BLEACHED, MUD, saturated(0.5 - 3.0 * mottle.broad + mottle.fine)),
          shore);
  paint = mix(paint, sandPaint(s, mottle, stone), sand);
  // Near the eye the shingle itself is drawn, and this is the damp grit between it.
  if (IN_VISTA && JOINTED) paint *= 1.0 - 0.3 * (shore - sand) * ramp(0.05, 0.015, s.depth);
  // Blocks that have fallen from hard beds lie in drifts on the soft ones, and show from far off.
  float drifts = beddedness() * beddedness() * ramp(0.15, 0.45, s.steepness) * (1.0 - shore) *
                 saturated(0.7 + 2.0 * mottle.medium - 0.5 * s.ridge);
  paint *= 1.0 + drifts * (0.3 * stone.speck * abs(stone.speck) - 0.03);
  // From afar talus is smooth, which sets it off from the rock above.
  float stony = mix(0.5, mix(0.85, 0.35, ramp(0.3, 1.5, s.depth)), max(talus, shore)) *
                (1.0 - sand * (0.8 + 0.2 * ramp(0.1, -0.2, mottle.fine)));
  paint *= 1.0 + stony * (0.15 * stone.tone - 0.3 * stone.cleft) + 0.06 * stone.grain +
           0.1 * stony * stone.jut;
  return Finish(paint, 0.7 * stony * stone.tilt, 1.0, 1.0 - 0.4 * stony * stone.cleft,
                mix(1.0, stone.sunlight, 0.7 * stony));
}

// Loose stones crowd under cliffs, on shores and in streams, and a few lie anywhere.
float stoniness(Surface s, Mottle mottle, float turf) {
  const float WADING = 0.0012;  // the deepest water in which they are worth drawing
  float fallen = talusShare(s) * ramp(1.0, 0.75, s.steepness) * (1.0 - 0.75 * turf);
  float washed = ramp(1.6, 0.8, inland(s, mottle)) * (1.0 - sandShare(s, mottle));
  float strewn = 0.006 + 0.2 * (1.0 - turf) * (1.0 - sandShare(s, mottle)) +
                 0.5 * fallen * saturated(0.4 + 2.5 * mottle.fine) +
                 1.3 * washed * saturated(0.7 + 2.0 * mottle.medium + riverShare(s));
  return strewn * ramp(1.1, 0.8, s.steepness) *
         ramp(WADING, 0.3 * WADING, s.water / (1.0 + 3.0 * riverShare(s)));
}

// Pale gravel along the creases, where `uncovered` lets it show.
Finish withStreams(Finish ground, Surface s, Stone stone, Finish soil, float uncovered) {
  const float BANK = -0.3, BED = -0.8;  // values of the ridge map
  float share = u_streams * uncovered * ramp(BANK, BED, s.ridge + 0.15 * stone.grain);
  // Seen from the side, they are fainter, and keep off cliffs and meadows.
  if (IN_PERSPECTIVE) share *= 0.6 * ramp(0.45, 0.7, s.normal.z) * ramp(0.15, 0.4, s.steepness);
  ground.paint = mix(ground.paint, 1.15 * soil.paint + 0.03, share);
  return ground;
}
