// For both of a tree's vertex shaders: where it stands.
#define VARYING out
#include "../../field/shadow-heights.glsl"
#include "../instance.glsl"
#include "tree.glsl"

struct Tree {
  int model;
  vec3 middle;   // of its crown space
  vec3 extent;   // world units to one unit of that
  vec2 lean;     // of its top, in world units
  float leaves;  // the share of them that it has now
  vec2 chance;
};

// Also sets what is the same over the whole tree.
Tree thisTree() {
  const float SUNK = 0.03;  // of its height, so that no slope lays its foot bare
  Instance instance = thisInstance();
  float form = round(255.0 * instance.form), ground = groundAt(instance.position);
  Tree tree;
  tree.model = int(mod(form + 0.5, DEAD));
  tree.extent = shownSize(instance) * vec3(vec2(instance.radius), 0.5 * instance.height);
  if (ground < e_sea) tree.extent = vec3(0.0);
  tree.middle = vec3(instance.position, ground + (1.0 - 2.0 * SUNK) * tree.extent.z);
  tree.lean = tree.extent.z * (0.16 * instance.chance * instance.chance.yx * instance.chance.yx +
                               0.035 * swayAt(instance.position, 0.35, instance.chance.x));
  tree.leaves = form >= DEAD ? 0.0 : leafShare(speciesOf(tree.model), instance.variety);
  tree.chance = instance.chance;
  v_tree = vec4(speciesOf(tree.model), instance.variety, tree.extent.xz);
  v_middle = tree.middle;
#ifndef CASTS_SHADOW
  v_shadow = vec3(shadowHeightsAt(instance.position), cloudShadow(tree.middle));
#endif
  return tree;
}

vec3 inWorld(Tree tree, vec3 inCrown) {
  float up = 0.5 + 0.5 * inCrown.z;
  return tree.middle + tree.extent * inCrown + vec3(tree.lean * up, 0.0);
}
