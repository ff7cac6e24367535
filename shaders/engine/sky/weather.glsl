// The two tiles that the sky is made of.
#include "tiling.glsl"

// Heaped cloud, high cloud, mist and gusts of wind.
vec4 weatherOf(vec2 uv) {
  vec2 swirl = vec2(tiledFbm(uv, 3.0, 3, 0.5), tiledFbm(uv + 0.5, 3.0, 3, 0.5));
  float heaps = 0.6 * tiledNoise(uv, 3.0) + 0.85 * tiledFbm(uv + 0.04 * swirl, 7.0, 5, 0.44);
  float wisps = tiledFbm(uv * vec2(1.0, 2.0) + 0.13 * swirl, 4.0, 6, 0.66);
  float gusts = tiledFbm(uv * vec2(1.0, 2.0) + 0.05 * swirl, 5.0, 4, 0.6);
  return vec4(0.45, 0.5, 0.5, 0.5) +
         vec4(0.62 * heaps, 0.6 * wisps, 0.8 * tiledFbm(uv, 7.0, 4, 0.55), 0.9 * gusts);
}

float toNearestPoint(vec3 uvw, float period) {
  vec3 corner = floor(uvw * period - 0.5);
  float nearest = 1.0;
  for (int index = 0; index < 8; index++) {
    vec3 cell = corner + vec3(index & 1, (index >> 1) & 1, index >> 2);
    nearest = min(nearest, distance(cell + 0.15 + 0.7 * tiledRandom(cell, period), uvw * period));
  }
  return nearest;
}

// What clouds are carved by: three sizes of Steven Worley's cell noise.
float billowsOf(vec3 uvw) {
  vec3 sizes = vec3(toNearestPoint(uvw, 4.0), toNearestPoint(uvw, 9.0), toNearestPoint(uvw, 19.0));
  return 1.9 * dot(sizes, vec3(0.52, 0.3, 0.18)) - 0.5;
}
