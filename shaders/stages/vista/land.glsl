// The look, and the air between it and the eye.
#include "../../lib/vista-surface.glsl"
out vec4 o_light;

void main() {
  vec3 position = seenPosition();
  Veil veil = veilOver(position);
  o_light = vec4(finite(lightFrom(surfaceSeen(position))) * veil.through + veil.glow, 1.0);
}
