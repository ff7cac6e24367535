// Levels of detail: nested lattices around the eye, each twice as coarse as the one before. A level
// is named by its layer, which is 0 for the finest.
#include "../../api/noise.glsl"
#include "../camera.glsl"

uniform float e_finest;      // the spacing of layer 0, in world units
uniform float e_lastLayer;
uniform float e_clearance;   // the height of the eye above the ground
uniform float e_meshRadius;  // how far from the eye a level's triangles go, in its own nodes

float spacingOf(float layer) { return e_finest * exp2(layer); }

// The distance that chooses a level. It ignores the ground's height, so the mesh has no cracks.
float levelDistance(vec2 position) { return length(vec3(position - e_eye.xy, e_clearance)); }

// How far a level has become the next one at a distance, if it ends `radius` nodes from the eye.
float morphOf(float layer, float distance, float radius) {
  const float START = 0.72, END = 0.98;  // shares of the radius
  return layer < e_lastLayer ? ramp(START, END, distance / (radius * spacingOf(layer))) : 0.0;
}

// The finest layer that holds a position, and its morph there.
vec2 levelAt(vec2 position, float radius) {
  float distance = levelDistance(position);
  float layer = clamp(ceil(log2(distance / (radius * e_finest))), 0.0, e_lastLayer);
  return vec2(layer, morphOf(layer, distance, radius));
}
