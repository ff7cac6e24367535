// What a tree's vertex shader hands on. VARYING is `out` there, and `in` in a fragment shader.
#include "models.glsl"

VARYING vec3 v_position;
VARYING vec2 v_uv;           // in the card, or in the atlas
flat VARYING vec4 v_tree;    // its species, its variety, its radius and half its height
flat VARYING vec3 v_middle;  // of its crown
flat VARYING vec3 v_shadow;  // the heights between which the land's shadow lifts, and the clouds'
// For a card: its normal, and how open it is to the light. For a picture: the way to the viewer in
// crown space, and the atlas's layer.
flat VARYING vec4 v_facing;
// For a card: whether it is wood, a chance of its own, and its length in metres. For a picture: its
// level in the atlas, and a chance.
flat VARYING vec3 v_detail;
