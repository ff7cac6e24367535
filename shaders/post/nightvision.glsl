// An image intensifier: glowing green phosphor behind a pair of eyepieces.
// @reach 0.05
uniform float u_gain;       // 1.8 [0.5..5] Amplification of the light
uniform float u_noise;      // 0.4 [0..1] Sparkle of single photons
uniform float u_eyepieces;  // 0.9 [0..1] Darkness outside the two lenses
uniform vec3 u_phosphor;    // #4dff59 Colour of the screen

vec3 effect(vec2 uv) {
  vec2 point = centred(uv);
  float light = luminance(image(uv)) + 0.7 * luminance(highlights(uv, 0.01));
  light += 0.35 * u_noise * noise(420.0 * point + 200.0 * randomVector(ivec2(tick(30.0), 5))).x;
  light = 1.0 - exp(-u_gain * max(light, 0.0) * (light + 0.5));
  vec3 colour = mix(u_phosphor * (light + 0.04), vec3(1.0), 0.7 * pow(light, 5.0));
  float apart = clamp(centred(vec2(1.0)).x - 0.55, 0.0, 0.34);
  float fromLens = length(vec2(abs(point.x) - apart, point.y));
  return colour * (0.92 + 0.14 * scanlines(uv.y, 200.0)) *
         (1.0 - u_eyepieces * ramp(0.38, 0.54, fromLens));
}
