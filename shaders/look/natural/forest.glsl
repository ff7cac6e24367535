// Where trees grow, their leaves, and the paint that stands in for them on the ground.

// The share of the plants that are trees: in patches, low down, and back from the shore.
float treeShare(Surface s, Mottle mottle) {
  float patches = 0.8 * mottle.broad + 0.4 * mottle.medium, shelter = 0.3 * (s.normal.y + s.ridge);
  float wooded = 1.3 * (u_trees - s.level + u_water) - 0.1 + patches + shelter - 0.55 * s.tint;
  return saturated(2.2 * wooded) * ramp(0.9, 2.2, inland(s, mottle)) * saturated(10.0 * u_trees);
}

// Broad leaves like it warm: low down, under a high snow line.
float broadleafShare(Surface s, Mottle mottle) {
  float warmth = u_snow - 0.95 - 0.6 * (s.level - u_water) + 0.5 * mottle.broad;
  return saturated(0.15 + 4.0 * warmth);
}

vec3 leafPaint() {
  const vec3 LEAVES = vec3(0.16, 0.22, 0.14);
  return tinted(LEAVES, 0.36 * u_palette[0]);
}

Material foliageMaterial(Surface s, Plant plant) {
  const float CONIFER = 1.4, BROADLEAF = 1.7;  // factors on the paint
  const vec3 YELLOWING = vec3(0.3, 0.2, 0.05);
  vec3 paint = leafPaint() * (mix(CONIFER, BROADLEAF, plant.broadleaf) + YELLOWING * plant.variety);
  return matte(s, paint * paint);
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
  ground.paint = mix(ground.paint, leafPaint() * (0.88 + 0.35 * lightness), covered);
  return ground;
}

// In perspective the trees stand on the ground. From afar it is painted as their canopy, and under
// them as their litter.
Finish underTrees(Finish ground, Surface s, Grain grain, Finish soil, float density) {
  const float FAR = 0.25, NEAR = 0.05;  // world units from the eye
  const float LUMPS = 0.15, SHADE_IN_CANOPY = 0.32;
  float covered = saturated(1.5 * density), litter = IN_VISTA ? ramp(FAR, NEAR, s.depth) : 0.0;
  vec3 paint = mix(leafPaint(), 0.7 * soil.paint, 0.5 * litter) * (1.0 + 0.25 * grain.speck);
  ground.paint = mix(ground.paint, paint, covered);
  ground.tilt -= LUMPS * density * grain.bumps;
  ground.occlusion *= 1.0 - SHADE_IN_CANOPY * covered * (1.0 - litter) * (1.0 - 0.5 * grain.speck);
  return ground;
}
