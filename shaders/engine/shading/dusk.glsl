// What becomes of the key light after sunset. It is the sun, then the glow that the sun leaves, and
// then the moon. keyHeight() of src/scene/motion.cpp says where it stands.
#include "../../api/noise.glsl"
#include "../camera.glsl"

const float MOON_TAKES_OVER = -0.1118;  // the sine of the sun's elevation, at `sun` -0.08

bool moonIsKey() { return e_trueSun.z < MOON_TAKES_OVER; }

// It fades to nothing as it changes over, so that no shadow jumps.
float keyShare() { return saturated(abs(e_trueSun.z - MOON_TAKES_OVER) / 0.04); }

// A factor that turns a daylit picture into one of dusk or night. It is 1 down to `sun` 0.02.
vec3 duskTint() {
  const vec3 SUNSET = vec3(0.6, 0.42, 0.45), NIGHT = vec3(0.045, 0.075, 0.17);
  vec3 dusk = mix(vec3(1.0), SUNSET, saturated((0.0279 - e_trueSun.z) / 0.05));
  return mix(dusk, NIGHT * (0.35 + 0.65 * u_moon), ramp(0.0, -0.16, e_trueSun.z));
}
