// Reads the cards that a model is made of: lengths of wood, and flat sprays of leaves or needles.
#include "models.glsl"

uniform sampler2D t_cards;

struct Card {
  vec3 base;
  vec3 tip;
  vec2 radii;  // of wood, at its two ends; 0 for a spray
  vec3 side;   // from a spray's middle line to its edge
  float open;  // the share of the sky's light that the rest of the crown lets in
};

Card cardOf(int model, int index) {
  const int ROW = 256, ROWS = 16;  // cards in a row of the texture, and rows to a model
  ivec2 first = ivec2(3 * (index % ROW), model * ROWS + index / ROW);
  vec4 base = texelFetch(t_cards, first, 0), tip = texelFetch(t_cards, first + ivec2(1, 0), 0);
  vec4 side = texelFetch(t_cards, first + ivec2(2, 0), 0);
  return Card(base.xyz, tip.xyz, vec2(base.w, tip.w), side.xyz, side.w);
}

// A corner of a card in crown space. Wood is a ribbon that faces the viewer, `least` wide or more.
vec3 cornerOf(Card card, vec2 corner, vec3 toViewer, float least) {
  vec3 across = normalize(cross(card.tip - card.base, toViewer) + 1e-9);
  float radius = max(mix(card.radii.x, card.radii.y, corner.y), least);
  return mix(card.base, card.tip, corner.y * (card.radii.x > 0.0 ? 1.03 : 1.0)) +
         (2.0 * corner.x - 1.0) * (card.radii.x > 0.0 ? radius * across : card.side);
}
