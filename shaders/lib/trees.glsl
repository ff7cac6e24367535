// The tree at each node of the forest's lattice.
#include "camera.glsl"

uniform sampler2D t_stand;  // density, and the share of broad-leaved trees
uniform vec4 e_toStand;     // uv = position * xy + zw
uniform float e_treeSpacing;
uniform float e_tallestTree;

struct Tree {
  vec2 position;
  float height;  // 0 if none grows
  float radius;
  float round;   // 0 for a conifer and 1 for a broad crown
  float kind;    // -1 to 1
};

Tree treeAt(ivec2 node) {
  vec2 middle = vec2(node) * e_treeSpacing - e_anchor;
  vec2 stand = textureLod(t_stand, middle * e_toStand.xy + e_toStand.zw, 0.0).rg;
  vec2 shift = randomVector(node), luck = 0.5 + 0.5 * randomVector(node + 7919);
  float age = fract(37.0 * shift.x), round = step(luck.y + 0.01, stand.y);
  // Trees are stunted where they stand thinly.
  float height = e_tallestTree * (0.5 + 0.5 * age * age) * (0.6 + 0.4 * stand.x);
  height *= step(luck.x + 0.01, stand.x) * (1.0 - 0.3 * round);
  return Tree(middle + 0.47 * e_treeSpacing * shift, height, height * mix(0.25, 0.48, round), round,
              2.0 * fract(53.0 * shift.y) - 1.0);
}
