// Bare rock, the scree below it, and the shapes that both add to the vista's ground.

// Steep, high and jutting ground is bare, and soil gathers below it.
float rockShare(Surface s, Mottle mottle) {
  const float BURIED = 0.4, BARE = 0.85;  // slopes
  float jutting = 0.8 * s.cavity + 0.3 * s.ridge + 0.4 * (s.level - 0.5);
  return ramp(BURIED, BARE, length(s.slope) + jutting + 0.3 * raggedness(mottle));
}

// Scree gathers in the hollows of slopes that are too steep for plants, below the bare rock.
float screeShare(Surface s) {
  const float GENTLE = 0.35, REPOSE = 0.75, CLIFF = 1.15;  // slopes
  float steepness = length(s.slope), hollow = ramp(0.25, -0.3, s.ridge + s.cavity);
  return ramp(GENTLE, REPOSE, steepness) * ramp(CLIFF, REPOSE, steepness) * hollow;
}

// How far the beds of rock are bent up or down, in world units.
float foldOf(Mottle mottle) { return 0.05 * mottle.broad + 0.012 * mottle.medium; }

vec3 rockPaint(Surface s, Mottle mottle) {
  const vec3 GRANITE = vec3(0.35, 0.34, 0.33);
  const float BEDS = 17.0;  // from the lowest ground to the highest
  float bed = abs(fract(s.level * BEDS + mottle.broad) - 0.5);
  float weathering = 0.3 * mottle.fine + 0.15 * mottle.medium + 0.1 * s.tint + 0.18 * s.ridge;
  return tinted(GRANITE, 0.68 * u_palette[1]) * (0.92 + 0.3 * bed + weathering);
}

Finish rockFinish(Surface s, Mottle mottle, Grain grain) {
  const float ROUGHNESS = 0.8, SHADE_IN_CRACKS = 0.25;
  if (!IN_PERSPECTIVE) {
    vec3 tilt = 0.25 * vec3(mottle.fine, mottle.medium, 0.0) - 0.08 * grain.bumps;
    return dull(rockPaint(s, mottle) * (1.0 + 0.18 * grain.speck), tilt);
  }
  RockFace face = rockFace(s, grain, foldOf(mottle));
  return Finish(rockPaint(s, mottle) * face.shade, face.tilt, ROUGHNESS,
                1.0 - SHADE_IN_CRACKS * grain.crack);
}

// 1 where the rock is steep enough to stand out of the scree.
float bareness(Surface s, Mottle mottle) {
  const float COVERED = 0.45, BARE = 1.1;  // slopes
  float steepness = length(s.slope) + 0.35 * s.ridge + 0.4 * mottle.medium;
  return ramp(COVERED, BARE, steepness) * (1.0 - 0.7 * screeShare(s));
}

// The height of ribs and ledges, which under plants dwindle to hummocks.
float outcrops(Surface s, Mottle mottle, float bare, float plants) {
  const float RIBS = 1.0 / 8.0, LEDGES = 0.05;  // world units across the largest, and between
  const float HUMMOCKY = 0.03, CRAGGY = 0.36;
  float offShore = ramp(-0.01, 0.02, abs(s.water));
  float rough = mix(HUMMOCKY, CRAGGY, bare * (1.0 - 0.6 * plants)) * offShore;
  float bedded = bare * (1.0 - plants) * saturated(0.45 + 1.5 * mottle.broad);
  return rough * fractures(s, RIBS) + bedded * ledges(s, LEDGES, foldOf(mottle));
}

// The height of loose stones. There are none where `swept` is 1.
float boulders(Surface s, Mottle mottle, float swept) {
  const float BOULDERS = 1.0 / 128.0, STONES = 1.0 / 512.0;  // world units between them
  const float SHORE = 0.008;                                 // above and below the water
  float gathered = screeShare(s) + ramp(SHORE, 0.0, abs(s.water));
  float strewn = saturated(0.1 + 0.6 * gathered + 0.9 * mottle.medium - swept);
  return max(stones(s, BOULDERS, 0.4 * strewn), stones(s, STONES, strewn));
}
