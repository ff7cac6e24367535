// Noise that repeats, for the tiles that clouds are made of. It is the same for every seed.

vec3 tiledRandom(vec3 cell, float period) {
  uvec3 bits = uvec3(mod(cell + 0.5, period)) + uint(period) * 131u;
  uint hash = (bits.x * 0x9e3779b1u) ^ (bits.y * 0x85ebca77u) ^ (bits.z * 0xc2b2ae3du);
  hash = (hash ^ (hash >> 15u)) * 0x2c1b3c6du;
  hash ^= hash >> 13u;
  return vec3((hash * uvec3(0x297a2d39u, 0xb5297a4du, 0x68e31da5u)) >> 8u) / 16777216.0;
}

// Gradient noise with `period` cells across the tile.
float tiledNoise(vec2 uv, float period) {
  vec2 corner = floor(uv * period), inside = uv * period - corner;
  vec4 values;
  for (int index = 0; index < 4; index++) {
    vec2 node = vec2(index & 1, index >> 1);
    values[index] = dot(2.0 * tiledRandom(vec3(corner + node, 0.0), period).xy - 1.0,
                        inside - node);
  }
  vec2 fade = inside * inside * (3.0 - 2.0 * inside), rows = mix(values.xz, values.yw, fade.x);
  return mix(rows.x, rows.y, fade.y);
}

float tiledFbm(vec2 uv, float period, int octaves, float gain) {
  float sum = 0.0, amplitude = 1.0;
  for (int octave = 0; octave < octaves; octave++) {
    sum += amplitude * tiledNoise(uv + 0.37 * float(octave), period);
    amplitude *= gain;
    period *= 2.0;
  }
  return sum;
}
