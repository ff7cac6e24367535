// The Environment of the map and the orbit view: a sun that warms as it sinks, and a blue sky.
// lookGain() darkens it at dusk.
#include "../../api/environment.glsl"
#include "../../api/noise.glsl"
#include "dusk.glsl"

Environment environment() {
  const vec3 LOW_SUN = vec3(3.5, 2.15, 1.2), HIGH_SUN = vec3(3.0, 2.75, 2.4);
  const vec3 SKY = vec3(0.195, 0.31, 0.57);
  vec3 sun = mix(LOW_SUN, HIGH_SUN, saturated(2.0 * e_toSun.z));
  return Environment(e_toSun, sun * keyShare(), SKY, sun, sun, vec3(0.0), vec3(0.0), 1.0, 0.0);
}
