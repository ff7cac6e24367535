// A comic book: flat colour, inked outlines and dotted shade.
// @reach 0.02
uniform int u_tones;    // 4 [2..8] Steps of brightness
uniform float u_ink;    // 0.55 [0..1] How many edges are outlined
uniform float u_pen;    // 0.0022 [0.001..0.004] Width of the pen, in image heights
uniform float u_dots;   // 0.6 [0..1] Dots in the shade

vec3 effect(vec2 uv) {
  vec3 colour = blurred(uv, 0.8 * u_pen);
  float tone = luminance(colour);
  // A difference of Gaussians finds the dark side of each edge.
  float edge = luminance(blurred(uv, 1.8 * u_pen)) - tone;
  float ink = ramp(0.0, 0.008, edge - mix(0.06, 0.004, sqrt(u_ink))) * saturated(20.0 * u_ink);

  float steps = float(u_tones), scaled = sqrt(saturated(tone)) * steps;
  float banded = (floor(scaled) + ramp(0.44, 0.56, fract(scaled)) + 0.3) / steps;
  vec3 flatColour = saturation(hueOf(colour), 1.2) * banded * banded;

  vec2 cell = fract(mat2(1.0, 1.0, -1.0, 1.0) * centred(uv) * 75.0) - 0.5;
  float soft = 110.0 / u_resolution.y;
  float dotted =
      ramp(soft, -soft, length(cell) - 0.42 * ramp(0.5, 0.1, tone)) * ramp(0.5, 0.4, tone);
  return mix(flatColour * (1.0 - 0.6 * u_dots * dotted), vec3(0.06, 0.04, 0.07), ink);
}
