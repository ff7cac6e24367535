// Grass, its flowers, and where any plant can grow.

// The level above which nothing grows.
float plantLine() { return mix(u_water, u_snow + 0.15, u_vegetation); }

// 1 where the snow lies for most of the year, and leaves the ground brown and stony.
float lateSnow(Surface s, Mottle mottle) {
  return ramp(-0.16, 0.02, snowfall(s, mottle) - WINTER_DROP * winter());
}

// On gentle ground between the shore and that line. The detail frays its edges.
float plantShare(Surface s, Mottle mottle, Stone stone) {
  float edge = IN_PERSPECTIVE ? 0.05 : 0.18;  // a slope
  float steepest = mix(0.3, 1.05, u_vegetation);
  float shelter = 1.8 * min(plantLine() - s.level, 0.08) - 0.4 * lateSnow(s, mottle) +
                  0.12 * s.ridge * talusShare(s);
  float steepness = mix(s.steepness, steepnessOf(s.normal + 0.5 * stone.broadTilt), 0.35);
  float mildness = steepest - steepness + 0.25 * raggedness(mottle) + shelter - 0.12 * stone.jut;
  float pastBeach = ramp(0.8, 1.1, inland(s, mottle) + 0.5 * raggedness(mottle) + 0.3 * stone.jut);
  return ramp(-edge, edge, mildness) * pastBeach * saturated(10.0 * u_vegetation);
}

// It dries out with height, where the land's tint is high, and as the year ends.
float dryness(Surface s, Mottle mottle) {
  float place = 0.8 * (s.level - u_water) + 0.9 * mottle.broad + 0.7 * mottle.medium +
                0.4 * mottle.fine + 0.6 * s.tint + 0.2 * s.ridge;
  float arid = 2.5 * max(0.4 - u_vegetation, 0.0) + 0.6 * lateSnow(s, mottle);
  return saturated(0.22 + place + arid + 0.9 * autumn() - 0.25 * spring());
}

vec3 grassPaint(Surface s, Mottle mottle, float dried) {
  const vec3 LUSH = vec3(0.275, 0.295, 0.15), PARCHED = vec3(0.385, 0.335, 0.235);
  vec3 paint = mix(tinted(LUSH, 0.52 * u_palette[0]), PARCHED, dried);
  return paint * (1.0 + vec3(0.2, 0.17, 0.1) * mottle.fine - 0.08 * mottle.medium);
}

Finish grassFinish(Surface s, Mottle mottle, Stone stone) {
  const vec3 STRAW = vec3(0.11, 0.07, 0.03);  // how its patches differ
  const vec3 WORN = vec3(0.42, 0.375, 0.27);
  const float TUSSOCKS = 0.07, AMONG_BLADES = 0.55;
  vec3 paint = grassPaint(s, mottle, dryness(s, mottle));
  // Tussocks of darker sedge, and worn, dry patches.
  paint = mix(paint, 0.72 * paint, ramp(0.1, 0.5, stone.jut + 0.8 * mottle.fine));
  paint = mix(paint, WORN, 0.5 * ramp(0.45, 0.9, mottle.medium - mottle.fine - 0.6 * stone.jut));
  Finish grass = dull(paint * (1.03 + 0.07 * stone.tone + STRAW * stone.grain),
                      -TUSSOCKS * stone.bumps);
  // Near the eye the blades themselves are drawn, and this is the shade between them.
  if (IN_VISTA && JOINTED) grass.occlusion = mix(1.0, AMONG_BLADES, ramp(0.05, 0.01, s.depth));
  return grass;
}

// In metres. It is short where it is high up, and tall in hollows.
float grassHeight(Surface s, Mottle mottle) {
  float lush = 0.55 + 0.9 * mottle.fine + 0.5 * mottle.medium - 1.2 * (s.level - u_water);
  return mix(0.12, 0.7, saturated(lush) * saturated(lush));
}

// One blade. Some are straw in any season.
vec3 bladePaint(Surface s, Mottle mottle, Plant plant) {
  const vec3 STRAW = vec3(0.6, 0.53, 0.33);
  float dried = dryness(s, mottle) + 0.25 * plant.variety;
  vec3 paint = 1.12 * grassPaint(s, mottle, saturated(dried)) * (1.0 + 0.1 * plant.chance);
  return mix(paint, STRAW, step(0.8 - 0.7 * dried, plant.chance));
}

vec3 flowerPaint(Plant plant) {
  const vec3 YELLOW = vec3(0.88, 0.76, 0.12), WHITE = vec3(0.88), VIOLET = vec3(0.52, 0.36, 0.68);
  return plant.variety < 0.1 ? YELLOW : plant.variety < 0.55 ? WHITE : VIOLET;
}
