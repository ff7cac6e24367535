// Where trees stand, as the look's `growth` says. With SHRUBS, where shrubs do.
#include "../../shading/look.glsl"
#include "../lattice.glsl"
#include "models.glsl"

// `luck` is from 0 to 1.
int pickSpecies(Growth grown, float luck) {
  vec3 conifers = max(grown.conifers, 0.0);
  vec2 broadleaves = max(grown.broadleaves, 0.0);
  vec4 edges = vec4(conifers.x, conifers.x + conifers.y, vec2(dot(conifers, vec3(1.0))));
  edges.w += broadleaves.x;
  return int(dot(step(edges, vec4(luck * (edges.w + broadleaves.y))), vec4(1.0)));
}

Placement placementAt(Surface s, ivec2 node) {
  // The width and height of each species, against the kind's greatest, at a treeSize of 1.
  const vec2 SIZES[5] = vec2[5](vec2(0.5, 0.76), vec2(0.54, 0.62), vec2(0.52, 0.72),
                                vec2(0.56, 0.55), vec2(0.85, 0.56));
  const float STANDS = 9.0, LEAST_CHANCE = 0.004;  // to a world unit
  Growth grown = growthAt(s);
  vec2 luck = 0.5 + 0.5 * randomVector(node + 7919), more = fract(37.0 * luck);
  vec2 rest = fract(29.0 * more);
  vec3 stand = noise(STANDS * s.position, vec2(3.3, 7.7));
  float variety = clamp(1.3 * stand.x + 0.9 * (rest.y - 0.5), -1.0, 1.0);
#ifdef SHRUBS
  int species = SHRUB;
  vec2 size = mix(0.3, 1.0, more.x * more.x) * vec2(1.0, mix(0.55, 1.0, rest.x));
  size *= step(luck.x + LEAST_CHANCE, grown.shrubs);
#else
  // Neighbours tend to be of one species.
  int species =
      pickSpecies(grown, abs(2.0 * fract(0.42 * luck.y + 0.35 * stand.y + 9.1) - 1.0) * 0.999);
  float age = 0.25 + 0.85 * pow(more.x, 0.7);
  float stature = age * clamp(grown.treeSize, 0.0, 1.3);
  vec2 size = SIZES[species] * vec2(pow(stature, 0.75) * mix(0.8, 1.35, rest.x), stature);
  size *= step(luck.x + LEAST_CHANCE, afterPlanting(s, grown.trees));
#endif
  float model = float(SHAPES * species) + floor(more.y * 0.999 * float(SHAPES));
  if (species != SHRUB && fract(13.0 * rest.x) < grown.deadTrees) model += DEAD;
  return Placement(min(size.x, 1.0), min(size.y, 1.0), model / 255.0, variety);
}
