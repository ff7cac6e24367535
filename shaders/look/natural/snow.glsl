// Snow.
const vec3 SNOW = vec3(0.9, 0.91, 0.93);
const float WINTER_DROP = 0.95;  // of the snow line, in levels

// How much has fallen and lasted, in levels above the snow line. Gullies gather it, and the sun
// takes it from south faces. In winter the line comes down.
float snowfall(Surface s, Mottle mottle) {
  float shelter = -0.15 * s.ridge - 0.05 * s.cavity + 0.07 * s.normal.y;
  float talus = ramp(0.3, 0.55, s.steepness);
  return s.level - u_snow + WINTER_DROP * winter() + 0.16 * raggedness(mottle) + talus * shelter;
}

// 1 where no snow lies over the grass.
float unburied(Surface s, Mottle mottle) { return ramp(0.03, -0.01, snowfall(s, mottle)); }

// A slope holds less snow the steeper it is (Bernhardt and Schulz, "SnowSlide", 2010), so it shows
// as lace, on the ledges of the detailed rock. Without `detailed`, this is the share that such lace
// covers on average.
float snowShare(Surface s, Mottle mottle, Stone stone, bool detailed) {
  const float THIN = 0.72, DEEP = 1.75;  // the steepest slopes that a thin and a deep fall cover
  float fallen = snowfall(s, mottle) - 0.035 * stone.jut;
  float held = mix(THIN, DEEP, saturated(fallen / (IN_VISTA ? 0.7 : 0.4))) - 0.3 * s.ridge -
               0.15 * s.cavity + 0.3 * mottle.medium;
  // Avalanches fill the couloirs, down to well below the line.
  float couloir = IN_VISTA ? ramp(-0.3, -0.75, s.ridge + 0.2 * stone.jut) : 0.0;
  held += 0.8 * couloir - (IN_VISTA ? 0.15 : 0.0);
  fallen += 0.08 * couloir * ramp(0.5, 0.8, s.steepness);
  vec3 normal = s.normal + 0.7 * stone.broadTilt * ramp(0.5, 0.9, s.steepness);
  float steepness = mix(steepnessOf(normal), s.steepness, 0.25) + 0.15 * stone.jut;
  // The edges of the line and of the slope widen by the lace that is too fine to show.
  float unseen = detailed ? saturated(s.footprint / 0.03) : 1.0;
  vec2 edges = mix(vec2(0.003, 0.04), vec2(0.035, 0.45), unseen);
  if (IN_VISTA) steepness *= 1.0 + 0.15 * unseen;
  return ramp(-edges.x, edges.x, fallen) * ramp(edges.y, -edges.y, steepness - held);
}

// The wind cuts it into low ridges.
Finish snowFinish(Stone stone) {
  const float DRIFTS = 0.022, ROUGHNESS = 0.65;
  return Finish(SNOW, -DRIFTS * stone.bumps, ROUGHNESS, 1.0, 1.0);
}
