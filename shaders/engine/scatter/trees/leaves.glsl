// The leaves on a card. x runs across it from -1 to 1, and y from its base at 0 to its tip at 1.
// Each function gives a chance from -1 to 1 for the leaf there in x, and in y is positive on it.
#include "models.glsl"

// A spray of shoots on both sides of a twig, each a brush of needles.
vec2 needlesAt(vec2 point, float chance, float thickness) {
  const float SHOOTS = 7.5, SWEEP = 0.3;
  float aside = abs(point.x),
        along = SHOOTS * (point.y - SWEEP * aside) + 0.4 * sign(point.x) + chance;
  vec2 luck = randomVector(ivec2(floor(along), 900.0 * chance + sign(point.x)));
  float reach = (0.6 + 0.4 * luck.x) * min(1.9 - 1.6 * point.y, 1.0) * step(0.0, along - chance);
  float fromShoot = abs(fract(along) - 0.5 + 0.45 * luck.y * aside);
  float needle = random(ivec2(60.0 * (point.x - 0.25 * sign(point.x) * fromShoot), 2.0 * along));
  float onShoot = min(thickness * (0.45 + 0.75 * needle) - fromShoot, reach - aside);
  float onTwig = 0.09 * (0.3 + random(ivec2(70.0 * point.y - 30.0 * aside, 5))) - aside;
  // The year's new growth, at the tips, is paler.
  return vec2(needle - 0.9 + 1.1 * aside / max(reach, 0.3) * step(0.0, onShoot),
              max(onShoot, onTwig));
}

// A tuft of long needles that fan out from near the base.
vec2 tuftAt(vec2 point, float chance) {
  vec2 fromTuft =
      vec2(0.5 * point.x, point.y - 0.25 - 0.25 * step(0.4, point.y - 0.4 * abs(point.x)));
  float ray = 26.0 * fromTuft.y / (abs(fromTuft.x) + abs(fromTuft.y) + 1e-4) + 9.0 * chance;
  vec2 luck = randomVector(ivec2(ray + 40.0, sign(point.x) + 99.0 * chance));
  return vec2(luck.y, min(0.36 + 0.14 * luck.x - length(fromTuft), 0.7 - fract(ray)));
}

// At most one leaf to a cell, within an oval. The cells are bent out of their rows.
vec2 broadLeavesAt(vec2 point, float chance, float cells) {
  const float GAPS = 0.22;
  vec2 place = cells * vec2(0.5 * point.x, point.y);
  place += 0.3 * turn(0.31 * place.y + chance) + 0.3 * turn(0.23 * place.x - 3.0 * chance).yx;
  place.x += 0.382 * floor(place.y);
  vec2 luck = randomVector(ivec2(floor(place) + 500.0 * chance)), way = turn(luck.x);
  vec2 more = fract(23.0 * luck), inCell = fract(place) - 0.5;
  vec2 inLeaf = mat2(way.x, way.y, -way.y, way.x) * inCell;
  float width = mix(0.2, 0.42, more.x) * (1.0 - 3.0 * inLeaf.y * inLeaf.y) * (1.0 - 0.7 * inLeaf.y);
  float fromMiddle = length(vec2(point.x, 2.0 * point.y - 1.0) - 2.0 * inCell / cells);
  return vec2(luck.y, min(width - abs(inLeaf.x), more.y - GAPS - 0.8 * pow(fromMiddle, 4.0)));
}

vec2 leavesAt(int species, vec2 point, float chance) {
  if (species == PINE) return tuftAt(point, chance);
  if (species < BIRCH) return needlesAt(point, chance, species == SPRUCE ? 0.33 : 0.2);
  return broadLeavesAt(point, chance, species == OAK ? 7.5 : 7.0);
}
