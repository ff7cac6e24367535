// A poster in two inks.
// @reach 0
uniform vec3 u_dark;       // #16144a Ink of the shadows
uniform vec3 u_light;      // #ffb27d Ink of the highlights
uniform float u_balance;   // 0.42 [0.1..0.9] The brightness that lies halfway between them
uniform float u_contrast;  // 1.3 [0.5..4] How quickly one gives way to the other

vec3 effect(vec2 uv) {
  float tone = (luminance(image(uv)) - u_balance) * u_contrast;
  return mix(u_dark, u_light, ramp(-0.5, 0.5, tone));
}
