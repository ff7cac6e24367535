// A near tree is all of its cards.
#include "stand.glsl"
#include "cards.glsl"

void main() {
  Tree tree = thisTree();
  vec3 corner = thisGridPoint();
  Card card = cardOf(tree.model, int(corner.z));
  float chance = fract(0.618 * corner.z), wood = float(card.radii.x > 0.0);
  // Each tree is turned its own way.
  vec2 way = turn(tree.chance.y);
  mat3 turned = mat3(way.x, way.y, 0.0, -way.y, way.x, 0.0, 0.0, 0.0, 1.0);
  card = Card(turned * card.base, turned * card.tip, card.radii, turned * card.side, card.open);
  float width = crownWidth(card.base.z, card.base.x / (length(card.base.xy) + 0.05), tree.chance);
  card.tip.xy = width * card.tip.xy;
  card.base.xy = width * card.base.xy;
  vec3 toEye = toViewer(inWorld(tree, card.base)), extent = max(tree.extent, 1e-9);
  vec3 along = (card.tip - card.base) * extent;
  vec3 across = normalize(cross(along, toEye) + 1e-12);
  if (wood > 0.0) {
    // Wood is round in the world, however the crown is stretched.
    card.side = across * extent.x * mix(card.radii.x, card.radii.y, corner.y) / extent;
    card.radii = vec2(0.0);
    card.tip += 0.03 * (card.tip - card.base);
  }
  v_position = inWorld(tree, cornerOf(card, corner.xy, toEye, 0.0));
  v_position.z += 0.03 * (1.0 - wood) * corner.y * length(along) * turn(cycleAt(1.1) + chance).x;
  v_uv = vec2(2.0 * corner.x - 1.0, corner.y);
  vec3 normal = normalize(cross(along, card.side * extent) + 1e-18);
  v_facing = vec4(wood > 0.0 ? across : normal * sign(dot(normal, toEye)), card.open);
  v_detail = vec3(wood, chance, 1000.0 * length(along));
  bool shown = tree.extent.z > 0.0 && (wood > 0.0 || chance < tree.leaves);
  gl_Position = shown ? projected(v_position) : NOWHERE;
}
