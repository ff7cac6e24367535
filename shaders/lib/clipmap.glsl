// Reads the vista's levels. Each is a layer of these arrays, twice as coarse as the one before.
#include "camera.glsl"

uniform sampler2DArray t_levelGround;  // the height; and that of the trees or the water on it
uniform sampler2DArray t_levelShape;   // slope, depth of water, and clearance of the shadow
uniform sampler2DArray t_levelMarks;   // ridge, cavity, tint and openness to the sky
uniform sampler2DArray t_levelWater;   // as in the field cache
uniform float e_finest;                // spacing of layer 0
uniform float e_lastLayer;
uniform float e_side;
uniform float e_clearance;             // of the eye
uniform float e_reach;                 // how far a level is shaded from, in its nodes
uniform float e_meshReach;             // and how far its triangles go

const float MORPH_START = 0.72;  // share of its reach at which a level starts to become the next

float spacingOf(float layer) { return e_finest * exp2(layer); }

vec3 nodeUvw(vec2 node, vec2 offset, float layer) {
  return vec3((mod(node, e_side) + offset + 0.5) / e_side, layer);
}

vec3 levelUvw(vec2 position, float layer) {
  float perUnit = 1.0 / spacingOf(layer);
  return nodeUvw(e_anchor * perUnit, position * perUnit, layer);
}

float levelDistance(vec2 position) { return length(vec3(position - e_eye.xy, e_clearance)); }

// How far a level has become the next one, at a distance.
float morphOf(float layer, float distance, float reach) {
  float share = ramp(MORPH_START, 0.98, distance / (reach * spacingOf(layer)));
  return layer < e_lastLayer ? share : 0.0;
}

// The finest layer that reaches a position, and its morph there.
vec2 levelAt(vec2 position, float reach) {
  float distance = levelDistance(position);
  float layer = clamp(ceil(log2(distance / (reach * e_finest))), 0.0, e_lastLayer);
  return vec2(layer, morphOf(layer, distance, reach));
}

vec4 readLevels(sampler2DArray levels, vec2 position, vec2 level) {
  return mix(textureLod(levels, levelUvw(position, level.x), 0.0),
             textureLod(levels, levelUvw(position, level.x + 1.0), 0.0), level.y);
}
