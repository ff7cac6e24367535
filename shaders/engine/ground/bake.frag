// Evaluates the ground at the nodes of a lattice. With COMPUTE, it is a compute shader.
#include "layers.glsl"

uniform ivec2 e_shift;  // from a texel to its node
uniform vec2 e_origin;
uniform vec2 e_step;
uniform float e_spacing;

void bake(ivec2 texel, out float height, out vec4 marks, out vec4 water) {
  Ground g = ground(Site(settled(e_origin + settled(vec2(texel + e_shift) * e_step)), e_spacing));
  height = sane(g.height);
  marks = vec4(g.ridge, g.cavity, g.tint, length(g.slope) - 1.0) * 0.5 + 0.5;
  water = vec4(min(sane(waterDepth(g)), 1e3), sane(g.flow.x), sane(g.flow.y), shownMask);
}

#ifdef COMPUTE
layout(local_size_x = 16, local_size_y = 8) in;
layout(r32f, binding = 0) uniform writeonly image2D i_heights;
layout(rgba8, binding = 1) uniform writeonly image2D i_marks;
layout(rgba16f, binding = 2) uniform writeonly image2D i_water;
uniform ivec4 e_area;

void main() {
  ivec2 texel = e_area.xy + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(texel, e_area.zw))) return;
  float height;
  vec4 marks, water;
  bake(texel, height, marks, water);
  imageStore(i_heights, texel, vec4(height));
  imageStore(i_marks, texel, marks);
  if (WATERED) imageStore(i_water, texel, water);
}
#else
layout(location = 0) out float o_height;
layout(location = 1) out vec4 o_marks;
layout(location = 2) out vec4 o_water;

void main() {
  vec4 water;
  bake(ivec2(gl_FragCoord.xy), o_height, o_marks, water);
  o_water = WATERED ? water : vec4(0.0);
}
#endif
