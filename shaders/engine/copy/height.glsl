#include "../ground/layers.glsl"

// The height in metres, at so many metres east and north of the world's origin.
float worldHeight(vec2 metres) {
  // It is 0, but hidden from the compiler, which would else be slow over a long stack of filters.
  float spacing = step(1e30, metres.x);
  return u_metres * sane(ground(Site(metres / u_metres, spacing)).height);
}
