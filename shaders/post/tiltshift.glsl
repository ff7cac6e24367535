// Blurs all but one band, so that the land looks like a model.
// @reach 5 * u_blur
uniform float u_blur;   // 0.007 [0..0.03] Blur far from the band, in image heights
uniform float u_focus;  // 0.48 [0..1] Height of the sharp band in the picture
uniform float u_width;  // 0.16 [0..0.8] Width of the sharp band
uniform float u_angle;  // 0 [-90..90] Tilt of the band, in degrees
uniform float u_pop;    // 0.2 [0..1] Extra saturation, like a model's paint
// @panel camera

vec3 effect(vec2 uv) {
  float away = abs(dot(centred(uv) - vec2(0.0, u_focus - 0.5), turn(u_angle / 360.0 + 0.25)));
  return saturation(blurred(uv, u_blur * ramp(0.0, 0.38, away - 0.5 * u_width)), 1.0 + u_pop);
}
