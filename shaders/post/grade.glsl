// Exposure, contrast and colour, with cool shadows and warm highlights.
// @reach 0
uniform float u_exposure;    // 0.1 [-2..2] In stops
uniform float u_contrast;    // 0.3 [-1..1] Bends the tones into an S
uniform float u_saturation;  // 1.1 [0..2] 0 is grey
uniform float u_warmth;      // 0 [-1..1] From blue to orange
uniform float u_split;       // 0.4 [0..1] Strength of the two tints below
uniform vec3 u_shadow;       // #1f6a8c Tint of the shadows
uniform vec3 u_highlight;    // #ffb866 Tint of the highlights
// @panel camera

vec3 effect(vec2 uv) {
  vec3 gain = exp2(u_exposure + u_warmth * vec3(0.4, 0.0, -0.5));
  vec3 colour = toDisplay(toLinear(image(uv)) * gain);
  colour = mix(colour, colour * colour * (3.0 - 2.0 * colour), u_contrast);
  vec3 tint = mix(u_shadow, u_highlight, ramp(0.1, 0.7, luminance(colour)));
  return saturation(colour, u_saturation) + 0.25 * u_split * (tint - luminance(tint));
}
