// The heights of the field cache, and of the shadows over it. Positions are from e_anchor.
#include "shadow-heights.glsl"

uniform sampler2D t_heights;
uniform vec4 e_toField;  // uv = position * xy + zw

vec2 fieldUv(vec2 position) { return position * e_toField.xy + e_toField.zw; }
float heightAt(vec2 position) { return textureLod(t_heights, fieldUv(position), 0.0).r; }
