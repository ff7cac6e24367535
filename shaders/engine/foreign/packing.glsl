// What GLSL ES 3.00 and GLSL 4.20 have built in, for 3.30. The extension that adds them is not on
// every driver. Each function stands alone, since a shader gets only those that it calls.

uint packHalf2x16(vec2 v) {
  const uint REBIAS = 112u << 23, LEAST_NORMAL = 113u << 23, INFINITE = 255u << 23;
  uvec2 halves;
  for (int i = 0; i < 2; i++) {
    uint bits = floatBitsToUint(v[i]), size = bits & 0x7fffffffu;
    uint rounded = (size - REBIAS + 0xfffu + ((size >> 13) & 1u)) >> 13;  // a tie goes to even
    uint magnitude = min(rounded, 0x7c00u);
    if (size < LEAST_NORMAL) magnitude = uint(roundEven(abs(v[i]) * 16777216.0));  // in 2^-24
    if (size > INFINITE) magnitude = 0x7e00u;                                      // not a number
    halves[i] = ((bits >> 16) & 0x8000u) | magnitude;
  }
  return halves.x | (halves.y << 16);
}

vec2 unpackHalf2x16(uint word) {
  const uint REBIAS = 112u << 23, INFINITE = 255u << 23;
  uvec2 halves = uvec2(word & 0xffffu, word >> 16), bits;
  for (int i = 0; i < 2; i++) {
    uint size = halves[i] & 0x7fffu, magnitude = (size << 13) + REBIAS;
    if (size < 0x400u) magnitude = floatBitsToUint(float(size) / 16777216.0);  // subnormal
    if (size >= 0x7c00u) magnitude |= INFINITE;
    bits[i] = ((halves[i] & 0x8000u) << 16) | magnitude;
  }
  return uintBitsToFloat(bits);
}

uint packUnorm2x16(vec2 v) {
  uvec2 codes = uvec2(roundEven(clamp(v, 0.0, 1.0) * 65535.0));
  return codes.x | (codes.y << 16);
}

vec2 unpackUnorm2x16(uint word) {
  return vec2(word & 0xffffu, word >> 16) / 65535.0;
}

uint packSnorm2x16(vec2 v) {
  uvec2 codes = uvec2(ivec2(roundEven(clamp(v, -1.0, 1.0) * 32767.0))) & 0xffffu;
  return codes.x | (codes.y << 16);
}

vec2 unpackSnorm2x16(uint word) {
  return max(vec2(ivec2(word << 16, word) >> 16) / 32767.0, -1.0);
}

uint packUnorm4x8(vec4 v) {
  uvec4 codes = uvec4(roundEven(clamp(v, 0.0, 1.0) * 255.0)) << uvec4(0, 8, 16, 24);
  return codes.x | codes.y | codes.z | codes.w;
}

vec4 unpackUnorm4x8(uint word) {
  return vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;
}

uint packSnorm4x8(vec4 v) {
  uvec4 codes = uvec4(ivec4(roundEven(clamp(v, -1.0, 1.0) * 127.0))) & 0xffu;
  return codes.x | (codes.y << 8) | (codes.z << 16) | (codes.w << 24);
}

vec4 unpackSnorm4x8(uint word) {
  return max(vec4(ivec4(uvec4(word) << uvec4(24, 16, 8, 0)) >> 24) / 127.0, -1.0);
}
