// The layout of the sky's table. Columns turn away from the sun, and rows climb from the horizon to
// the zenith.
#include "../../api/noise.glsl"
#include "../absent.glsl"
#include "../camera.glsl"

// For the cosine of the bearing from the sun's, and the sine of the elevation.
float skyColumn(float toward) { return sqrt(saturated(0.5 - 0.5 * toward)); }
float skyRow(float rise) { return sqrt(max(rise, 0.0)); }

vec2 skyUv(vec3 ray) {
  float toward = dot(ray.xy, normalize(e_trueSun.xy)) * inversesqrt(dot(ray.xy, ray.xy) + 1e-9);
  return vec2(skyColumn(toward), skyRow(ray.z));
}

// The direction of a place in the table, with the sun in the north.
vec3 skyDirection(vec2 uv) {
  float toward = 1.0 - 2.0 * uv.x * uv.x, rise = uv.y * uv.y;
  return vec3(sqrt(1.0 - rise * rise) * vec2(sqrt(1.0 - toward * toward), toward), rise);
}

// The sky's light against that at sunset, for the sine of the sun's elevation. It is a seventh at
// 3 degrees down, and a hundredth at 6.
float twilight(float rise) {
  float down = degrees(max(-rise, 0.0));
  return exp(-down * (0.55 + 0.035 * down));
}

// The table holds the light divided by this, since half floats could not hold a twilight.
float skyTableScale() { return MAY_BE_NIGHT ? max(twilight(e_trueSun.z), 1e-6) : 1.0; }

// Rayleigh's phase function, and Henyey and Greenstein's, each with a mean of a quarter.
vec2 phases(float cosine, float forward) {
  float square = forward * forward, spread = 1.0 + square - 2.0 * forward * cosine;
  return 0.25 * vec2(0.75 * (1.0 + cosine * cosine), (1.0 - square) / (spread * sqrt(spread)));
}
