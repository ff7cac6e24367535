// The look's foliage on the block.
#include "../../lib/block-march.glsl"
#include "../../lib/tree-fragment.glsl"
out vec4 o_light;

void main() {
  Surface s = treeSurface();
  s.distance = blockDistance((s.position - e_middle) / u_scale, s.toEye);
  o_light = vec4(finite(foliageLight(s)), 1.0);
}
