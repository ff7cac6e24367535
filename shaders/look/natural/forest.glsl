// Where trees and shrubs grow, their leaves, and the paint that stands in for them on the ground.

// 1 well below the tree line, and 0 above it.
float warmth(Surface s, Mottle mottle) {
  float treeLine = min(plantLine() - 0.04, u_snow - 0.04);
  return saturated((treeLine - s.level + 0.16 * raggedness(mottle) + 0.035 * s.ridge) / 0.09);
}

// The share of the places for a tree that have one: in stands, with clearings between them and
// avalanche chutes down the creases. They cling to steeper ground than grass does.
float forestShare(Surface s, Mottle mottle) {
  float patches = 0.9 * mottle.broad + 0.35 * mottle.medium + 0.12 * mottle.fine;
  float wooded = 1.4 * u_trees - 0.6 + 0.75 * patches + 0.3 * s.normal.y - 0.55 * s.tint +
                 1.1 * min(s.steepness - 0.2, 0.2) + 0.5 * s.ridge * ramp(0.15, 0.4, s.steepness);
  float chute = ramp(-0.25, -0.55, s.ridge) * ramp(0.4, 0.6, s.steepness);
  float held = ramp(0.25, -0.15, s.steepness - mix(0.3, 1.1, u_vegetation) + 0.3 * mottle.fine);
  return saturated(3.0 * wooded) * (1.0 - chute) * held * warmth(s, mottle) *
         ramp(0.8, 1.4, inland(s, mottle)) * saturated(10.0 * min(u_trees, u_vegetation));
}

// Broad leaves like it low and warm, under a high snow line.
float broadleafShare(Surface s, Mottle mottle) {
  float climate = u_snow - 0.95 - 0.6 * (s.level - u_water) + 0.5 * mottle.broad;
  float natural = saturated(0.15 + 4.0 * climate) +
                  0.22 * saturated(ramp(-0.012, -0.002, s.water) + 4.0 * mottle.broad - 1.0);
  return saturated(natural * min(2.0 * u_broadleaves, 1.0) +
                   max(u_broadleaves - 0.5, 0.0) *
                       (2.2 + 2.5 * mottle.medium * (1.0 - u_broadleaves)));
}

// Larches take the high ground, in stands.
float larchShare(Surface s, Mottle mottle) {
  float high = 0.5 - warmth(s, mottle);
  return saturated(u_larches + 4.0 * u_larches * (1.0 - u_larches) *
                                   (0.3 * high + 0.4 * mottle.medium + mottle.broad));
}

Growth treesAt(Surface s, Mottle mottle) {
  Growth grown = noGrowth();
  float broad = broadleafShare(s, mottle), larch = larchShare(s, mottle), warm = warmth(s, mottle);
  // Pines take dry, sunny spurs, and birches wet ground.
  float pine = saturated(0.12 - 0.5 * s.normal.y + 0.25 * s.ridge + 0.6 * mottle.broad + s.tint);
  float birch = saturated(1.3 - u_snow + ramp(-0.01, -0.002, s.water) + mottle.medium);
  grown.trees = forestShare(s, mottle) * step(s.water, 0.0);
  grown.conifers = (1.0 - broad) * vec3((1.0 - larch) * vec2(1.0 - pine, pine), larch);
  grown.broadleaves = broad * vec2(birch, 1.0 - birch);
  float age = 0.9 + 0.6 * mottle.medium - 0.6 * mottle.broad;  // of the stand
  grown.treeSize = u_treeSize * clamp(age, 0.35, 1.25) * mix(0.35, 1.0, warm);
  grown.deadTrees =
      0.03 + 0.06 * (1.0 - warm) + 0.3 * ramp(0.2, 0.45, mottle.broad + 0.5 * mottle.medium);
  return grown;
}

// Heath lies above the trees and along their edges, and scrub on ground too dry for grass.
float shrubShare(Surface s, Mottle mottle) {
  float wooded = forestShare(s, mottle), warm = warmth(s, mottle);
  float edges = 2.0 * wooded * (1.0 - wooded) + 2.5 * warm * (1.0 - warm) + 0.25 * wooded;
  edges += 3.0 * ramp(-0.006, -0.002, s.water) * (1.0 - exposure()) * saturated(4.0 * u_trees);
  float arid = ramp(0.4, 0.15, u_vegetation) * ramp(u_snow, u_snow - 0.15, s.level);
  float patches = saturated(0.45 + 1.5 * mottle.fine + mottle.medium);
  return saturated(u_scrub * (edges + 0.5 * arid + 0.9 * warm * ramp(0.05, 0.35, mottle.medium)) *
                   patches) *
         ramp(1.0, 0.6, s.steepness) * ramp(0.7, 1.2, inland(s, mottle));
}

// Trees fall where many are dead, and floods and waves leave them along a shore.
float logShare(Surface s, Mottle mottle, Growth grown) {
  float stranded = ramp(-0.0015, -0.0007, s.water) * step(s.water, 0.0002) *
                   saturated(0.15 + 1.5 * mottle.medium) * saturated(3.0 * u_trees);
  return (sqrt(grown.trees) * (0.1 + grown.deadTrees) + stranded) * ramp(0.8, 0.6, s.steepness) *
         unburied(s, mottle);
}

vec3 logPaint(Surface s, Plant plant) {
  const vec3 ROTTEN = vec3(0.27, 0.225, 0.175), BLEACHED = vec3(0.52, 0.49, 0.44);
  const vec3 MOSS = vec3(0.24, 0.28, 0.12);
  vec3 paint = mix(ROTTEN, BLEACHED, saturated(0.4 + 0.6 * plant.variety));
  paint = mix(paint, MOSS, ramp(0.7, 1.2, s.normal.z + 0.5 * (plant.chance - plant.variety)));
  return paint * (1.0 + 0.22 * plant.chance);
}

// Summer's green turns in autumn, each kind to its own colour, and some trees before others.
vec3 leafPaint(int kind, float variety) {
  vec3 summer = kind == SPRUCE  ? vec3(0.175, 0.185, 0.115)
                : kind == PINE  ? vec3(0.215, 0.23, 0.15)
                : kind == LARCH ? vec3(0.26, 0.29, 0.155)
                : kind == BIRCH ? vec3(0.285, 0.325, 0.155)
                : kind == OAK   ? vec3(0.235, 0.27, 0.13)
                                : mix(vec3(0.3, 0.3, 0.23), vec3(0.24, 0.27, 0.16),
                                      saturated(2.5 * u_vegetation));
  vec3 late = kind <= PINE    ? summer
              : kind == LARCH ? vec3(0.64, 0.5, 0.21)
              : kind == BIRCH ? vec3(0.64, 0.52, 0.19)
              : kind == OAK   ? vec3(0.47, 0.33, 0.16)
                              : vec3(0.35, 0.24, 0.16);
  const vec3 YELLOWING = vec3(0.24, 0.16, 0.03);
  vec3 green = mix(summer, 0.45 * u_palette[0], 0.3 * u_tint);
  green *= 1.0 + (kind > PINE ? 0.25 * spring() : 0.0);
  float turned = saturated(autumn() * (1.25 + 0.6 * variety));
  return mix(green, late * (1.0 - vec3(0.0, 0.1, 0.0) * variety), turned) *
         (1.0 + YELLOWING * variety);
}

Material treeMaterial(Surface s, Plant plant) {
  const vec3 BARK = vec3(0.35, 0.32, 0.285), PINE_BARK = vec3(0.34, 0.285, 0.24);
  const vec3 BIRCH_BARK = vec3(0.53, 0.52, 0.48);
  vec3 bark = plant.kind == BIRCH ? BIRCH_BARK : plant.kind == PINE ? PINE_BARK : BARK;
  vec3 paint = mix(leafPaint(plant.kind, plant.variety), bark, plant.wood);
  paint *= 1.0 + mix(0.12, 0.3, plant.wood) * plant.chance;
  float fallen = s.level - u_snow + WINTER_DROP * winter();
  float laden =
      winter() * ramp(0.05, 0.25, fallen) * ramp(0.35, 0.6, s.normal.z + 0.4 * plant.chance);
  paint = mix(paint, SNOW, 0.6 * laden * saturated(1.5 * s.skylight));
  return matte(s, paint * paint);
}

// A forest from so far off that no tree shows. Its crowns shade one another.
vec3 canopyPaint(Surface s, Mottle mottle) {
  const vec3 TWIGS = vec3(0.27, 0.23, 0.2);
  float variety = mottle.medium + mottle.broad, leaves = leafShare(OAK, variety);
  vec3 larch = mix(TWIGS, leafPaint(LARCH, variety), leaves);
  vec3 conifer = mix(leafPaint(SPRUCE, variety), larch, larchShare(s, mottle));
  return mix(conifer, mix(TWIGS, leafPaint(OAK, variety), leaves), broadleafShare(s, mottle));
}

// The map's trees: domes, one to a cell of a lattice that the mottle bends out of its rows.
Finish underCrowns(Finish ground, Surface s, Mottle mottle, float density) {
  const float APART = 0.008;  // world units
  vec2 point = OCTAVE * s.position * (0.5 / APART) + vec2(1.6 * mottle.medium, 0.9 * mottle.fine);
  point.x += fract(0.382 * floor(point.y));
  vec2 chance = randomVector(ivec2(floor(point)));
  vec2 away = fract(point) - 0.5 - 0.24 * chance;
  float youth = fract(9.0 * chance.x), grown = saturated(8.0 * density - 6.0 * youth);
  float dome = grown * saturated(2.0 - mix(9.0, 23.0, youth) * dot(away, away));
  float between = 0.9 * density * density;  // close trees shade the ground between them

  // Crowns that are too small to show give way to their mean.
  float shown = resolved(APART, s.spacing);
  float covered = mix(0.9 * density, max(dome, between), shown);
  float lightness = mix(0.4, dome * (0.6 + 0.4 * chance.y), shown);
  ground.tilt.xy += 0.55 * shown * dome * away * OCTAVE;
  ground.paint = mix(ground.paint, canopyPaint(s, mottle) * (0.8 + 0.35 * lightness), covered);
  return ground;
}

// In perspective the trees stand on the ground. From afar it is painted as their canopy, and under
// them as needles and moss.
Finish underTrees(Finish ground, Surface s, Mottle mottle, Stone stone, float density, float snow) {
  const float FAR = 0.4, NEAR = 0.1;  // world units from the eye
  const vec3 NEEDLES = vec3(0.31, 0.265, 0.19), MOSS = vec3(0.24, 0.275, 0.13);
  float near = IN_VISTA ? ramp(FAR, NEAR, s.depth) : 0.0;
  // Far off, a thin stand is still separate trees.
  float stand = ramp(-0.25, 0.25, density - 0.3 + 0.45 * stone.tone + 0.5 * mottle.fine);
  float covered = mix(stand * saturated(8.0 * density), saturated(1.4 * density), near) *
                  (1.0 - snow * mix(0.45, 1.0, near));
  vec3 litter = mix(NEEDLES, MOSS, ramp(-0.3, 0.3, mottle.fine + 0.5 * stone.grain));
  vec3 paint = mix(canopyPaint(s, mottle), litter, near) * (1.0 + 0.2 * stone.tone);
  float shade = IN_VISTA ? mix(0.6, 0.4, near) : 0.25;
  ground.paint = mix(ground.paint, paint, covered);
  ground.tilt = mix(ground.tilt, -0.12 * stone.bumps, covered);
  ground.occlusion *= 1.0 - shade * density * (1.0 - 0.3 * stone.grain);
  return ground;
}

// Shrubs that are too far off to be drawn, as dark dots.
Finish underShrubs(Finish ground, Surface s, Stone stone, float density) {
  const float APART = 1.0 / 256.0, NEAR = 0.6, FAR = 1.1;  // world units
  vec2 point = s.local / APART, chance = randomVector(ivec2(floor(point) + s.anchor / APART));
  float dotted = step(fract(19.0 * chance.x), 1.6 * density) *
                 step(length(fract(point) - 0.5 - 0.25 * chance), 0.25 + 0.1 * chance.y);
  float covered = mix(0.35 * density, dotted, resolved(APART, 0.5 * s.footprint));
  if (IN_VISTA) covered *= ramp(NEAR, FAR, s.depth);
  ground.paint = mix(ground.paint, 0.75 * leafPaint(SHRUB, chance.y), covered);
  return ground;
}
