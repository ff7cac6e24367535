// The look's foliage, and the air between it and the eye.
#include "../../lib/tree-fragment.glsl"

flat in vec3 v_through;
flat in vec4 v_glow;
out vec4 o_light;

void main() {
  Surface s = treeSurface();
  s.sunlight *= v_glow.w;
  o_light = vec4(finite(foliageLight(s)) * v_through + v_glow.rgb, 1.0);
}
