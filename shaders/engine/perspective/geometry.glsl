// The ground of a view in perspective, as vertex shaders ask for it. Each view's geometry.glsl
// defines these.
#include "../mesh/levels.glsl"

// The nearest position at which the view has ground.
vec2 withinView(vec2 position);

// The height of the ground, without the sea. `level` is a layer and its morph, as from levelAt().
float meshHeight(vec2 position, vec2 level);

// The height that a plant or a stone stands on. It may lie outside the picture, and shade it.
float groundAt(vec2 position);

// The share of the sunlight that the clouds let through to a point.
float cloudShadow(vec3 position);

// From 1 down to 0 toward the edge of the view's ground, for what stands `margin` from it or less.
float shareOnView(vec2 position, float margin);
