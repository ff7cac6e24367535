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
