// Bare rock of several kinds, and the shapes that it adds to the vista's ground.
const int GRANITE = 0, LIMESTONE = 1, SANDSTONE = 2, SLATE = 3, BASALT = 4;

// The slope at which bare rock begins to stand out of what has fallen from it.
float ruggedness(Surface s, Mottle mottle) {
  return s.steepness + 0.35 * s.cavity + 0.15 * s.ridge + 0.25 * (s.level - 0.5) +
         0.25 * raggedness(mottle) + 0.9 * reefShare(s, mottle);
}

// Steep, high and jutting ground is bare, and talus and soil gather below it.
float rockShare(Surface s, Mottle mottle, Stone stone) {
  const float BARE = 0.8, EDGE = IN_PERSPECTIVE ? 0.04 : 0.22;  // slopes
  float crags = IN_VISTA ? 0.6 * (length(s.slope) - s.steepness) : 0.0;
  return ramp(-EDGE, EDGE, ruggedness(s, mottle) + crags + 0.22 * stone.jut - BARE);
}

// The same with a wide edge, and smooth, or the crags that it scales would end in walls.
float bareness(Surface s, Mottle mottle) {
  return ramp(0.5, 1.1, s.incline + 0.4 * s.cavity + 0.25 * (s.level - 0.5) + 0.2 * mottle.broad);
}

// Talus lies on the slopes that are just too steep for soil.
float talusShare(Surface s) { return ramp(0.35, 0.55, s.steepness); }

// 0 for rock that has no beds, to 1 for rock that is all beds.
float beddedness() {
  return u_rock == GRANITE ? 0.1 : u_rock == SANDSTONE ? 1.0 : u_rock == SLATE ? 0.7 : 0.4;
}

// The height, measured across the beds, which dip and fold in all but a canyon's rock.
float acrossBeds(Surface s, Mottle mottle) {
  float folded = dot(s.position, DIP) + 0.025 * mottle.broad + 0.004 * mottle.medium;
  if (IN_VISTA) folded += 0.55 * noise(0.3 * s.position, vec2(0.4)).x;
  return s.height + (u_rock == SANDSTONE || u_rock == BASALT ? 0.0 : folded);
}

Stone stoneOf(Surface s, Mottle mottle) {
  const float CRAG = 1.0 / 12.0, RUBBLE = 1.0 / 80.0;  // the largest blocks of each
  if (!IN_PERSPECTIVE) return smoothStone();
  mat3 planes = u_rock == GRANITE     ? MASSIVE_JOINTS
                : u_rock == SANDSTONE ? LEVEL_JOINTS
                : u_rock == BASALT    ? COLUMN_JOINTS
                                      : BEDDED_JOINTS;
  return stoneAt(s, planes, RUBBLE * pow(CRAG / RUBBLE, ramp(0.45, 0.8, ruggedness(s, mottle))));
}

// The paint of unweathered rock, and of the talus that it sheds.
vec3 rockPaint(Surface s, Mottle mottle) {
  const vec3 IRON = vec3(0.055, 0.005, -0.06);
  vec3 paint = u_rock == GRANITE     ? vec3(0.4, 0.39, 0.37)
               : u_rock == LIMESTONE ? vec3(0.47, 0.455, 0.425)
               : u_rock == SANDSTONE ? vec3(0.52, 0.37, 0.29)
               : u_rock == SLATE     ? vec3(0.3)
                                     : vec3(0.23, 0.225, 0.22);
  paint = tinted(paint, u_palette[1] * (0.2 + 0.9 * luminance(paint)) / 0.72);
  Formation bed =
      formationAt(acrossBeds(s, mottle) + 0.007 * (mottle.fine + mottle.medium), FORMATION);
  if (u_rock == SANDSTONE) {
    vec3 other = bed.tone > 0.0 ? 0.72 * u_palette[2] : u_palette[3];
    paint = mix(paint, other, 0.7 * bed.tone * bed.tone * ramp(0.0, 0.7, s.steepness));
  }
  float iron = 1.3 * mottle.broad + 0.6 * s.tint + 0.8 * beddedness() * bed.tone;
  float weathering = 0.22 * mottle.broad + 0.1 * mottle.medium + 0.05 * s.ridge;
  return paint *
         (1.0 + IRON * iron + weathering + (0.15 + 0.25 * beddedness()) * (bed.hardness - 0.5));
}

// Thin beds: x is their tone, and y the tilt of their faces, which overhang at the foot.
vec2 thinBeds(Surface s, Mottle mottle, Stone stone) {
  const float THICKEST = 0.014, RATIO = 0.19;  // world units; from one size to the next
  float height = acrossBeds(s, mottle) + 0.0012 * mottle.fine + 0.5 * s.footprint * stone.grain;
  vec2 sum = vec2(0.0);
  float mean = THICKEST;
  do {
    Formation bed = formationAt(height, mean);
    float within = (height - bed.foot) / bed.thickness;
    float tilt = ramp(0.7, 0.95, within) - 0.6 * ramp(0.3, 0.1, within) - 0.05;
    sum += vec2(bed.tone, 2.0 * bed.hardness * tilt) * resolved(mean, s.footprint);
    mean *= RATIO;
  } while (mean > 2.0 * s.footprint && mean > 0.01 * THICKEST);
  // Some parts of a face are one massive bed, and others are finely bedded.
  float fineness = saturated(0.5 + 1.5 * formationAt(height, 4.0 * THICKEST).tone + mottle.medium);
  // A sheer wall shows them best, since no rubble hides them there.
  float shown = min(beddedness() * (1.0 + 1.5 * ramp(0.45, 0.25, s.normal.z)), 1.2);
  return shown * ramp(0.85, 0.6, s.normal.z) * mix(0.2, 1.0, fineness) * sum;
}

// Crusts of lichen, which can be told apart only from near.
vec3 withLichen(vec3 paint, Surface s, Stone stone) {
  const vec3 PALE = vec3(0.56, 0.57, 0.48), DARK = vec3(0.17, 0.17, 0.15);
  float near = ramp(0.25, 0.03, s.depth) * saturated(2.0 * u_vegetation);
  paint = mix(paint, PALE, 0.4 * near * ramp(0.45, 0.6, stone.grain));
  return mix(paint, DARK, 0.35 * near * ramp(-0.5, -0.7, stone.grain));
}

Finish rockFinish(Surface s, Mottle mottle, Stone stone) {
  const float ROUGHNESS = 0.85;
  vec3 paint = rockPaint(s, mottle);
  if (!IN_PERSPECTIVE) {
    return dull(paint * (0.92 + 0.2 * mottle.fine + 0.13 * s.ridge),
                0.25 * vec3(mottle.fine, mottle.medium, 0.0));
  }
  vec2 beds = JOINTED ? thinBeds(s, mottle, stone) : vec2(0.0);
  // Water leaves dark streaks down a cliff, and the weather bleaches what juts.
  float panels = uprightNoise(s, 16.0, 4.0).x, streaks = 0.8 * panels;
  if (JOINTED) {
    streaks += 0.7 * uprightNoise(s, 64.0, 8.0).x * resolved(1.0 / 40.0, s.footprint) +
               0.7 * uprightNoise(s, 512.0, 8.0).x * resolved(1.0 / 300.0, s.footprint);
  }
  float stain = ramp(0.0, 0.8, streaks - 0.3 * stone.jut) * ramp(0.85, 0.6, s.normal.z);
  float tone = 1.0 + 0.065 * stone.tone + 0.11 * stone.jut + 0.09 * beds.x +
               0.07 * beddedness() * stone.speck - (u_rock == SANDSTONE ? 0.14 : 0.28) * stain;
  // Old, sheer walls are dark with lichen, against the fresh rubble on their ledges.
  if (u_rock != SANDSTONE) tone *= 1.0 - 0.2 * ramp(0.7, 0.4, s.normal.z);
  // Where blocks have fallen, they have left smooth scars of pale, fresh rock.
  const vec3 FRESH = vec3(0.36, 0.29, 0.2);
  float scar =
      ramp(0.42, 0.62, 1.2 * mottle.broad - 0.7 * panels - 0.22 * stone.jut + 0.1 * beds.x) *
      ramp(0.7, 0.5, s.normal.z) * (u_rock == SANDSTONE ? 0.35 : 1.0);
  // Some of a face is smooth slabs, and some is shattered.
  float shattered =
      (0.8 + 0.6 * clamp(2.0 * mottle.broad + mottle.medium, -0.8, 0.5)) * (1.0 - 0.4 * scar);
  float cleft = stone.cleft * shattered * saturated(0.95 + panels + mottle.fine);
  paint = withLichen(paint * (tone + scar * FRESH), s, stone) * (1.0 - 0.45 * cleft);
  float open = saturated(1.0 + 0.45 * min(stone.jut, 0.0) + 0.5 * min(beds.y, 0.0));
  return Finish(paint, shattered * stone.tilt + vec3(0.0, 0.0, 0.5 * beds.y), ROUGHNESS,
                open * (1.0 - 0.55 * cleft), stone.sunlight);
}

// A boulder or a stone that lies on the ground. Moss and snow gather on top of it.
Finish looseStoneFinish(Surface s, Mottle mottle, Stone stone) {
  const vec3 MOSS = vec3(0.24, 0.28, 0.12);
  const vec3 RUST = vec3(0.1, 0.02, -0.08);
  // Ice and water have brought some from other rock.
  vec3 own = 0.84 + 0.27 * s.tint + RUST * (1.4 * fract(5.0 * s.tint) - 0.4);
  vec3 paint = rockPaint(s, mottle) * own *
               (1.0 + 0.06 * stone.tone + 0.08 * stone.jut - 0.4 * stone.cleft);
  // Floods stain the foot of one that stands in a river.
  paint *= 1.0 - vec3(0.25, 0.27, 0.33) * riverShare(s) *
                     ramp(-0.0007, -0.0002, s.water + 0.0001 * stone.grain);
  float top = s.normal.z + 0.35 * stone.grain, low = ramp(u_snow, u_water, s.level);
  paint =
      mix(withLichen(paint, s, stone), MOSS,
          0.7 * ramp(1.05, 1.35, top + 0.4 * s.tint) * low * u_vegetation * step(s.water, -0.0004));
  paint = mix(paint, SNOW, ramp(0.6, 0.7, top) * ramp(0.02, 0.1, snowfall(s, mottle)));
  return Finish(paint, 0.6 * stone.tilt, 0.85, 1.0 - 0.5 * stone.cleft,
                mix(1.0, stone.sunlight, 0.5));
}

// What turns a height into steps, one to each bed of about this thickness: the bed's hard top is
// drawn out into a cliff, with a ledge above it. A ledge comes and goes along the face.
float stepsAt(Surface s, float height, float mean) {
  Formation bed = formationAt(height, mean);
  float within = (height - bed.foot) / bed.thickness;
  float ledge = (ramp(0.3, 0.9, within) - within + 0.1 * (1.0 - abs(2.0 * within - 1.0)));
  float present = saturated(0.6 + 2.5 * noise(0.3 * s.position / mean + 50.0 * bed.tone).x);
  return ledge * bed.thickness * min(1.5 * bed.hardness, 1.0) * present *
         resolved(bed.thickness, s.spacing * (0.5 + s.incline));
}

// Broad buttresses, with sharp chimneys between them.
float buttresses(Surface s) {
  const float WIDEST = 0.42, DEPTH = 0.3;  // in world units; against their width
  vec3 broad = noise(s.position / WIDEST, vec2(0.7, 0.2));
  vec3 narrow = noise(OCTAVE * s.position * (1.2 / WIDEST), 0.25 * broad.yz);
  return DEPTH * WIDEST * (min(abs(broad.x), 0.3) - 0.17 + 0.45 * (min(abs(narrow.x), 0.3) - 0.17) *
                                                        resolved(0.3 * WIDEST, s.spacing));
}

// The height of buttresses, ribs and ledges, which on soil dwindle to hummocks.
float outcrops(Surface s, Mottle mottle, float bare) {
  const float RIBS = 1.0 / 4.0, BANDS = 0.17, LEDGES = 0.05;  // world units across, and between
  const float HUMMOCKY = 0.05, REEFS = 0.4;
  float craggy = u_rock == SANDSTONE ? 0.11 : 0.27;
  bare *= ramp(-0.01, 0.02, abs(s.water));
  // Waves level a beach and the bed before it.
  float swept = exposure() * ramp(-0.022, -0.007, s.water) * ramp(0.6, 0.35, s.incline);
  float raised = mix(HUMMOCKY * (1.0 - swept), craggy, bare) * fractures(s, RIBS);
  raised += reefShare(s, mottle) * (REEFS * fractures(s, RIBS / 8.0) +
                                    ramp(0.012, 0.003, s.water) * 0.7 * max(s.water, 0.0));
  if (u_rock == SANDSTONE) return raised;  // a canyon's steps are in its land
  // Only a mountain has room for the largest shapes.
  float lofty = bare * ramp(0.5, 1.4, s.relief.y - s.relief.x), across = acrossBeds(s, mottle);
  raised += lofty * ramp(1.5, 1.0, s.incline) * ramp(0.9, 0.3, s.ridge) * buttresses(s);
  raised += lofty * (0.45 + 0.6 * beddedness()) * stepsAt(s, across + raised, BANDS);
  return raised + bare * beddedness() * stepsAt(s, across + raised, LEDGES);
}
