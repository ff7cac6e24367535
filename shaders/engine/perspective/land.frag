// The look, and the air between it and the eye.
#include "surface.glsl"

out vec4 o_light;

void main() {
  vec3 position = seenPosition();
  vec3 light = finite(lightFrom(surfaceSeen(position)));
  o_light = vec4(seenThrough(aerialPerspectiveTo(position), light), 1.0);
}
