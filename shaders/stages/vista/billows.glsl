// A layer of the solid tile that clouds are carved by: three sizes of Steven Worley's cell noise.
#include "../../lib/tiling.glsl"
uniform float e_layer;
out float o_billows;

float toNearestPoint(vec3 uvw, float period) {
  vec3 corner = floor(uvw * period - 0.5);
  float nearest = 1.0;
  for (int index = 0; index < 8; index++) {
    vec3 cell = corner + vec3(index & 1, (index >> 1) & 1, index >> 2);
    nearest = min(nearest, distance(cell + 0.15 + 0.7 * tiledRandom(cell, period), uvw * period));
  }
  return nearest;
}

void main() {
  vec3 uvw = vec3(gl_FragCoord.xy, e_layer + 0.5) / e_side;
  vec3 sizes = vec3(toNearestPoint(uvw, 4.0), toNearestPoint(uvw, 9.0), toNearestPoint(uvw, 19.0));
  o_billows = 1.9 * dot(sizes, vec3(0.52, 0.3, 0.18)) - 0.5;
}
