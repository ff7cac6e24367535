// Randomness is an integer hash of a lattice node and the seed, so every GPU makes the same land.
#include "scene.glsl"

const float TAU = 6.28318530718;

// Each axis is stirred on its own, so that neighbouring nodes share most of the work.
uint hashNode(ivec2 node) {
  uvec2 bits = uvec2(node) * uvec2(0x9e3779b1u, 0x7c15f3a7u) +
               (uint(u_seed) * uvec2(0x632be5abu, 0xd35a2d97u) + uvec2(0x51f2d3c9u, 0x3d8f1b65u));
  bits = (bits ^ (bits >> 15u)) * uvec2(0x2c1b3c6du, 0x85ebca77u);
  bits ^= bits >> 14u;
  return bits.x ^ bits.y;
}

// From 0 to 1.
float random(ivec2 node) { return float(int(hashNode(node) * 0x297a2d39u >> 8u)) / 16777216.0; }

// From -1 to 1 on each axis.
vec2 randomVector(ivec2 node) {
  return vec2(ivec2(hashNode(node) * uvec2(0x297a2d39u, 0xb5297a4du))) * (1.0 / 2147483648.0);
}

vec3 noiseInCell(ivec2 node, vec2 inside) {
  vec2 sw = randomVector(node), se = randomVector(node + ivec2(1, 0));
  vec2 nw = randomVector(node + ivec2(0, 1)), ne = randomVector(node + 1);
  vec3 southWest = vec3(dot(sw, inside), sw);
  vec3 southRise = vec3(dot(se, inside) - se.x, se) - southWest;
  vec3 northWest = vec3(dot(nw, inside) - nw.y, nw);
  vec3 northRise = vec3(dot(ne, inside - 1.0), ne) - northWest;

  vec2 square = inside * inside, rest = inside - square;
  vec2 fade = square * inside * (10.0 + inside * (6.0 * inside - 15.0));
  vec3 south = southWest + southRise * fade.x;
  vec3 rise = northWest + northRise * fade.x - south;
  vec3 result = south + rise * fade.y;
  result.yz += 30.0 * rest * rest * vec2(mix(southRise.x, northRise.x, fade.y), rise.x);
  return result;
}

// Ken Perlin's gradient noise: the value, within about 0.7 of 0, in x, and its gradient in yz.
vec3 noise(vec2 point) { return noiseInCell(ivec2(floor(point)), point - floor(point)); }

// The noise at point + nudge, without the rounding of that sum far from the origin.
vec3 noise(vec2 point, vec2 nudge) {
  vec2 inside = point - floor(point) + nudge;
  return noiseInCell(ivec2(floor(point) + floor(inside)), inside - floor(inside));
}

// Keeps a compiler from fusing or reordering the arithmetic around it, so that every GPU rounds a
// large coordinate in the same way.
vec2 settled(vec2 value) { return min(value, 1e30); }

// One octave to the next: twice the frequency, turned so that lattices do not line up.
const mat2 OCTAVE = mat2(1.6, 1.2, -1.2, 1.6);

vec2 nextOctave(vec2 point) {
  return settled(settled(OCTAVE[0] * point.x) + settled(OCTAVE[1] * point.y));
}

// Octaves of noise, the first of amplitude 0.5: the value in x and its gradient in yz.
vec3 fbm(vec2 point, vec2 nudge, int octaves) {
  vec3 sum = vec3(0.0);
  mat2 frame = mat2(0.5);
  float amplitude = 0.5;
  for (int octave = 0; octave < octaves; octave++) {
    vec3 layer = noise(point, nudge);
    sum += vec3(amplitude * layer.x, layer.yz * frame);
    point = nextOctave(point);
    nudge = OCTAVE * nudge + vec2(3.7, 8.1);
    frame = 0.5 * OCTAVE * frame;
    amplitude *= 0.5;
  }
  return sum;
}

vec3 fbm(vec2 point, int octaves) { return fbm(point, vec2(0.0), octaves); }

// Cosine and sine of an angle in whole turns, good to 2e-5. GPUs' own sines differ, and a software
// renderer's is slower. The polynomials are the half angle's, times the square root of 2.
vec2 turn(float turns) {
  float angle = turns - roundEven(turns), square = angle * angle;
  float sine =
      angle * (4.4428678 + square * (-7.3074410 + square * (3.5947686 - square * 0.7843286)));
  float cosine = 1.4142040 + square * (-6.9776369 + square * (5.7151819 - square * 1.7281947));
  return vec2(1.0 - sine * sine, sine * cosine);
}

float saturated(float value) { return clamp(value, 0.0, 1.0); }

// A smooth step from 0 at `from` to 1 at `to`. Unlike smoothstep, `from` may be the greater.
float ramp(float from, float to, float value) {
  float share = saturated((value - from) / (to - from));
  return share * share * (3.0 - 2.0 * share);
}

// 1 where samples `spacing` apart can show a wavelength, falling to 0 where it would alias.
float resolved(float wavelength, float spacing) { return ramp(0.6, 0.28, spacing / wavelength); }
