// For a pass with one texel to each node of a field cache's lattice.
#include "../camera.glsl"
#include "../shading/shade.glsl"

uniform sampler2D t_heights;
uniform sampler2D t_marks;
uniform sampler2D t_water;
uniform vec4 e_toField;  // uv = gl_FragCoord * xy + zw
uniform ivec2 e_shift;   // from a texel to its node
uniform float e_spacing;

vec2 thisNode() { return floor(gl_FragCoord.xy) + vec2(e_shift); }

// Fetched, since filtering would round by the size of the texture.
vec4 readNode(sampler2D field, vec2 offset) {
  vec2 uv = (gl_FragCoord.xy + offset) * e_toField.xy + e_toField.zw;
  return texelFetch(field, ivec2(fract(uv) * vec2(textureSize(field, 0))), 0);
}

float nodeHeight(vec2 offset) { return readNode(t_heights, offset).r; }

vec3 nodeMarks() { return readNode(t_marks, vec2(0.0)).rgb * 2.0 - 1.0; }

vec4 nodeWater() { return readNode(t_water, vec2(0.0)); }

Surface nodeSurface() {
  const vec2 EAST = vec2(1.0, 0.0), NORTH = vec2(0.0, 1.0);
  vec2 rise = vec2(nodeHeight(EAST) - nodeHeight(-EAST), nodeHeight(NORTH) - nodeHeight(-NORTH));
  Surface s = surfaceOf(thisNode() * e_spacing, e_spacing, nodeHeight(vec2(0.0)), e_relief,
                        rise / (2.0 * e_spacing), nodeMarks(), vec3(0.0, 0.0, 1.0));
  s.incline = 2.0 * readNode(t_marks, vec2(0.0)).a;
  return withWater(flooded(s), nodeWater());
}
