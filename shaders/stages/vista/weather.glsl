// A tile of the weather: heaped cloud, high cloud, mist and gusts of wind.
#include "../../lib/tiling.glsl"
out vec4 o_weather;

void main() {
  vec2 uv = gl_FragCoord.xy / e_side;
  vec2 swirl = vec2(tiledFbm(uv, 3.0, 3, 0.5), tiledFbm(uv + 0.5, 3.0, 3, 0.5));
  float heaps = 0.55 * tiledNoise(uv, 3.0) + 0.8 * tiledFbm(uv + 0.02 * swirl, 9.0, 5, 0.56);
  float wisps = tiledFbm(uv * vec2(1.0, 2.0) + 0.13 * swirl, 4.0, 6, 0.66);
  float gusts = tiledFbm(uv * vec2(1.0, 2.0) + 0.05 * swirl, 5.0, 4, 0.6);
  o_weather = vec4(0.45, 0.5, 0.5, 0.5) +
      vec4(0.62 * heaps, 0.6 * wisps, 0.8 * tiledFbm(uv, 7.0, 4, 0.55), 0.9 * gusts);
}
