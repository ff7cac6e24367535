// The layer of cloud, which always lies above the eye and the land.
#include "aerial-perspective.glsl"

const float CLOUD_DEPTH = 1.1;  // world units

float cloudBase() { return max(e_relief.y + 0.9, e_eyeHeight + 0.9); }

// 0 in the clear, and 1 under the tallest clouds.
float cloudCover(float weather) {
  const float CLEAR_SKY = 0.8, OVERCAST = 0.16;  // the weather at which clouds begin, in each
  float cloudiness = environment().cloudiness, edge = mix(CLEAR_SKY, OVERCAST, sqrt(cloudiness));
  return saturated((weather - edge) * 3.2) * saturated(20.0 * cloudiness);
}

float cloudShadow(vec3 position) {
  const float DARKEST = 0.85;
  // A low sun shines in under the clouds, and its shadows would race over the land.
  float run = (e_relief.y + 1.1 - position.z) / max(e_toSun.z, 0.15);
  float weather = weatherAt(weatherUv(position.xy + run * e_toSun.xy), 0.0).r;
  float overcast = environment().cloudiness * environment().cloudiness;
  float strength = DARKEST * u_shadows * mix(ramp(0.03, 0.25, e_toSun.z), 1.0, overcast);
  return 1.0 - strength * ramp(0.1, 0.45, cloudCover(weather));
}
