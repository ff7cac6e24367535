// Reads the vista's levels. Each is a layer of these arrays, which wrap around.
#include "../mesh/levels.glsl"

uniform sampler2DArray t_levelGround;  // the height, and the steepness without the crags
uniform sampler2DArray t_levelShape;   // slope, depth of the sea, and height above the shadow
uniform sampler2DArray t_levelMarks;   // ridge, cavity, tint and openness to the sky
uniform sampler2DArray t_levelWater;   // inland water's depth and flow, and the mask that is shown
uniform float e_side;                  // of a layer, in nodes
uniform float e_shadingRadius;         // how far from the eye a level is shaded from, in its nodes

// `offset` is in nodes too. It is added after the wrap, which keeps it fine.
vec3 nodeUvw(vec2 node, vec2 offset, float layer) {
  return vec3((mod(node, e_side) + offset + 0.5) / e_side, layer);
}

vec3 levelUvw(vec2 position, float layer) {
  float perUnit = 1.0 / spacingOf(layer);
  return nodeUvw(e_anchor * perUnit, position * perUnit, layer);
}

// `level` is a layer and its morph, as from levelAt().
vec4 readLevels(sampler2DArray levels, vec2 position, vec2 level) {
  return mix(textureLod(levels, levelUvw(position, level.x), 0.0),
             textureLod(levels, levelUvw(position, level.x + 1.0), 0.0), level.y);
}
