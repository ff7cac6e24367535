// The block's cut sides.
#include "block.glsl"

in vec3 v_position;
in float v_ground;
flat in vec3 v_normal;
out vec4 o_light;

void main() {
  float pixel = distance(v_position, e_eye) * pixelAngle() / u_scale;
  // Raised on dry land, or the side's top row of pixels would be half water.
  float ground = v_ground > seaHeight() ? v_ground + pixel * u_scale : v_ground;
  o_light = vec4(finite(cutSide(inBlockSpace(v_position), v_normal, pixel, ground)), 1.0);
}
