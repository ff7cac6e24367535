// The grown trees of src/render/plant_models.cpp. A model is one of several shapes of a species, in
// crown space, where it is 1 in radius and runs from -1 at its foot to 1 at its top.
#include "../../../api/plants.glsl"

const int SHAPES = 3;  // of each species
const float DEAD = 32.0;  // is added to a Placement's model
const float VIEWS = 4.0;  // of each model in the atlas, from level to nearly overhead
const float VIEW_STEP = 0.48;  // radians
const float VIEW_REACH = 1.12;  // up and down the atlas's picture, in crown space

int speciesOf(int model) { return model / SHAPES; }

// The sine and cosine of the elevation of one of those views.
vec2 viewElevation(float view) { return turn(view * VIEW_STEP / TAU).yx; }

float atlasLayer(int model, bool bare, float view) {
  return float(2 * model + int(bare)) * VIEWS + view;
}

// A factor, at most 1, on a crown's width at a height in crown space. `aside` runs from -1 on one
// side of it to 1 on the other. It gives each tree an outline of its own.
float crownWidth(float height, float aside, vec2 chance) {
  const float UNEVEN = 0.13;
  float tiers = turn(height * (1.1 + 0.5 * chance.y) + 7.0 * chance.x + 0.2 * aside).x;
  float lopsided = turn(height * 0.37 + 5.0 * chance.y + 0.25 * aside).x;
  return 1.0 - UNEVEN * (2.0 + tiers + lopsided);
}

// Where a point of a tree's quad lies in the atlas's picture, which is narrowed likewise.
vec2 atlasUv(vec2 uv, vec2 chance) {
  float width = crownWidth(2.0 * uv.y - 1.0, sign(uv.x - 0.5), chance);
  return vec2(saturated(0.5 + (uv.x - 0.5) / width), uv.y);
}
