// A heat camera: brightness as black, violet, red, yellow and white.
// @reach 5 * u_blur
uniform float u_heat;      // 0.05 [-0.5..0.5] Shifts every temperature
uniform float u_contrast;  // 1.35 [0.5..3] Spreads the temperatures
uniform float u_blur;      // 0.002 [0..0.015] Softness of the sensor, in image heights

vec3 effect(vec2 uv) {
  float heat = 5.0 * saturated((luminance(blurred(uv, u_blur)) - 0.4) * u_contrast + 0.45 + u_heat);
  vec3 colour = mix(vec3(0.0, 0.0, 0.08), vec3(0.17, 0.02, 0.52), saturated(heat));
  colour = mix(colour, vec3(0.7, 0.05, 0.55), saturated(heat - 1.0));
  colour = mix(colour, vec3(0.97, 0.35, 0.08), saturated(heat - 2.0));
  colour = mix(colour, vec3(1.0, 0.8, 0.1), saturated(heat - 3.0));
  return mix(colour, vec3(1.0, 1.0, 0.92), saturated(heat - 4.0));
}
