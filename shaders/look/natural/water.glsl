// The sea, lakes and rivers, and the ground at their edge.

float waterLevel() { return u_water > 0.0 ? u_water : NO_WATER; }

// 1 in a river, and 0 in still water.
float riverShare(Surface s) { return saturated(8.0 * length(s.flow)); }

// 0 on a sheltered lake, and 1 on a coast that waves beat.
float exposure() { return ramp(0.3, 0.7, u_waves); }

// 1 where waves have stripped a coast to its rock, which then stands out of the surf as reefs.
float reefShare(Surface s, Mottle mottle) {
  const vec2 HIGHEST = vec2(0.006, 0.02);  // world units above the sea, over which that ends
  float hard = ramp(0.02, 0.2, mottle.broad + 0.5 * mottle.medium + 0.5 * (s.incline - 0.2));
  return IN_VISTA ? exposure() * hard * ramp(-HIGHEST.y, -HIGHEST.x, s.water) : 0.0;
}

// 0 at the water's edge and 1 at the top of the shore. That comes and goes along it, and on a lake
// the plants often reach the water.
float inland(Surface s, Mottle mottle) {
  const float LAKE = 0.0009, SEA = 0.008;  // its usual height, in world units
  float river = riverShare(s), usual = IN_VISTA ? mix(LAKE, SEA, exposure()) : 0.0018;
  // A river's banks are narrow, and from above they do not show at all.
  float unseen = IN_VISTA ? 0.0 : mix(0.15, 4.15, river) * s.spacing;
  float wandering =
      1.0 + mix(5.0, 1.5, exposure()) * (mottle.broad + 0.6 * mottle.medium + 0.6 * mottle.fine);
  // Here and there a lake has a wide beach.
  if (IN_VISTA)
    wandering += 4.0 * (1.0 - exposure()) * (1.0 - river) * ramp(0.1, 0.35, mottle.broad);
  wandering += 1.5 * reefShare(s, mottle);
  return (unseen - s.water) / (mix(usual, LAKE, river) * max(wandering, 0.12));
}

// Sand gathers where a shore is flat, and waves work on it.
float sandShare(Surface s, Mottle mottle) {
  float flatness = ramp(0.4, 0.22, s.steepness + 0.15 * mottle.medium);
  return flatness * ramp(0.35, 0.55, exposure() * (1.0 + mottle.broad)) * (1.0 - riverShare(s)) *
         ramp(-0.012, -0.006, s.water) * ramp(0.5, 0.2, reefShare(s, mottle));
}

// Reeds stand in the shallows of calm, muddy bays.
float reedShare(Surface s, Mottle mottle) {
  const float DEEPEST = 0.0005;
  float muddy = ramp(-0.03, -0.15, mottle.broad + 0.5 * mottle.fine) * ramp(0.2, 0.1, s.steepness);
  return muddy * step(abs(s.water - 0.3 * DEEPEST), 0.7 * DEEPEST) * (1.0 - exposure()) *
         (1.0 - riverShare(s)) * step(0.3, u_vegetation);
}

// Ground just above the water is dark and glossy.
Finish wetted(Finish dry, Surface s, Stone stone) {
  const float DARKENING = 0.38, WET_ROCK = 0.45, WET_SAND = 0.2;  // the last two are roughnesses
  float band = mix(0.00015, 0.0017, exposure()) + 0.0001 * riverShare(s);  // world units above it
  float level = exposure() * ramp(0.3, 0.1, s.steepness);
  float wet = ramp(band, 0.3 * band, 0.3 * (1.0 - 0.7 * level) * band * stone.grain - s.water);
  dry.paint *= 1.0 - DARKENING * wet;
  // Under the first few centimetres of water, the water's own gloss takes over.
  float glossy = wet * ramp(0.0001, 0.0, s.water);
  dry.roughness = mix(dry.roughness, mix(WET_ROCK, WET_SAND, level), glossy);
  return dry;
}

// `depth` is in world units. The map's water has the colour of the sky in it; the vista mirrors the
// sky for itself, and its deep water is nearly black.
vec3 waterPaint(float depth) {
  const vec3 SHALLOWS = vec3(0.42, 0.5, 0.42), LAGOON = vec3(0.15, 0.35, 0.36);
  const vec3 DEEP_WATER = vec3(0.05, 0.15, 0.23), TURQUOISE = vec3(0.16, 0.47, 0.5);
  const vec3 PEATY = vec3(0.13, 0.15, 0.115);
  const float WADING = 0.008, HALF_DARK = 0.014;  // depths
  vec3 deep = tinted(DEEP_WATER, 0.55 * u_palette[3]);
  vec3 shallow = mix(SHALLOWS, LAGOON, saturated(depth / WADING));
  if (IN_VISTA) shallow = mix(PEATY, 0.4 * LAGOON + 0.38 * SHALLOWS, exposure());
  if (IN_VISTA) deep = mix(0.4 * (deep + PEATY), 0.72 * deep + 0.3 * PEATY, exposure());
  return mix(mix(shallow, deep, depth / (depth + HALF_DARK)), TURQUOISE, u_milky);
}

Material waterMaterial(Surface s) {
  const float SILT = 0.009, BREAKING = 0.0016;  // a river looks this much deeper; a depth
  const vec3 MIRRORED_SKY = vec3(0.08, 0.1, 0.13);
  float depth = max(s.water, 0.0), river = riverShare(s);
  vec3 paint = waterPaint(depth + (IN_VISTA ? 0.0 : SILT) * river);
  // The vista draws foam for itself.
  if (!IN_VISTA) {
    float surf = 0.16 * exposure() * saturated(1.0 - depth / BREAKING) * (1.0 - river);
    paint += river * MIRRORED_SKY + surf + 0.3 * ramp(0.7, 1.1, length(s.flow));
  }
  return matte(s, paint * paint);
}
