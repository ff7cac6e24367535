// Evaluates the ground at the nodes of a lattice.
uniform ivec2 e_shift;  // from a texel to its node
uniform vec2 e_origin;
uniform vec2 e_step;
uniform float e_spacing;

void bake(ivec2 texel, out float height, out vec4 marks) {
  Ground g = ground(Site(settled(e_origin + settled(vec2(texel + e_shift) * e_step)), e_spacing));
  height = sane(g.height);
  marks = vec4(g.ridge, g.cavity, g.tint, 1.0) * 0.5 + 0.5;
}

#ifdef COMPUTE
layout(local_size_x = 16, local_size_y = 8) in;
layout(r32f, binding = 0) uniform writeonly image2D i_heights;
layout(rgba8, binding = 1) uniform writeonly image2D i_marks;
uniform ivec4 e_area;

void main() {
  ivec2 texel = e_area.xy + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(texel, e_area.zw))) return;
  float height;
  vec4 marks;
  bake(texel, height, marks);
  imageStore(i_heights, texel, vec4(height));
  imageStore(i_marks, texel, marks);
}
#else
layout(location = 0) out float o_height;
layout(location = 1) out vec4 o_marks;

void main() { bake(ivec2(gl_FragCoord.xy), o_height, o_marks); }
#endif
