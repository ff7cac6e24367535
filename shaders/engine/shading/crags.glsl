// The look's crags, as the vista and a terrain export add them to the ground.
#include "look.glsl"

// `river` is the depth of inland water, which is negative on its banks. Those are left smooth, to
// hold it.
float cragsBeside(Surface s, float river) {
  const float BANK = -0.004;  // the depth, in world units, from which crags have their full size
  float crags = finite(vec3(cragsAt(s))).x;
  return WATERED && s.level > seaLevel() ? crags * ramp(0.0, BANK, river) : crags;
}
