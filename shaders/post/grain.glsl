// Film grain, strongest in the middle tones.
// @reach 0
uniform float u_amount;  // 0.35 [0..1] Strength of the grain
uniform float u_size;    // 0.0018 [0.0005..0.008] Size of a grain, in image heights
uniform float u_colour;  // 0.25 [0..1] From grey grain to coloured
uniform bool u_moving;   // true A new pattern 24 times a second
// @panel camera

vec3 effect(vec2 uv) {
  vec2 jump = 200.0 * randomVector(ivec2(u_moving ? tick(24.0) : 0, 77));
  vec3 grains = noise(OCTAVE * centred(uv) * (0.5 / u_size) + jump);
  vec3 speck =
      2.0 * grains.x + u_colour * vec3(grains.y, -0.4 * grains.y - 0.2 * grains.z, grains.z);
  vec3 colour = image(uv);
  float tone = saturated(luminance(colour));
  return colour + u_amount * speck * (0.06 + 0.6 * tone * (1.0 - tone));
}
