// A worn video tape: bleeding colour, wobble, snow and a band of bad tracking.
// @reach 0.07
uniform float u_bleed;     // 0.8 [0..1] How far colour runs to the right
uniform float u_wobble;    // 0.6 [0..1] Sideways shake of the lines
uniform float u_tracking;  // 0.6 [0..1] The rolling band of noise
uniform float u_snow;      // 0.55 [0..1] Streaks of static

vec3 effect(vec2 uv) {
  const float LINES = 288.0;
  int line = int(uv.y * LINES), frame = tick(25.0);
  float band = u_tracking * ramp(0.05, 0.0, abs(fract(uv.y + cycle(0.1) + 0.25) - 0.5));
  float tear = band + u_tracking * ramp(0.03, 0.01, uv.y);  // the heads switch at the bottom
  float slip = u_wobble * (0.004 * turn(2.0 * uv.y + cycle(0.6)).y +
                           0.004 * (random(ivec2(line, frame)) - 0.5));
  vec2 at = shifted(uv, vec2(slip - 0.035 * tear * random(ivec2(frame, line / 2)), 0.0));

  // Tape keeps far less detail of colour than of brightness.
  vec3 smeared = vec3(0.0);
  for (int tap = 0; tap < 5; tap++)
    smeared += 0.2 * image(shifted(at, vec2(-0.005 * u_bleed * float(tap), 0.0)));
  float bright = luminance(1.35 * image(at) - 0.35 * image(shifted(at, vec2(-0.005, 0.0))));
  vec3 colour = bright + 1.15 * (smeared - luminance(smeared));

  float streak =
      noise(vec2(centred(uv).x * 45.0 + 90.0 * random(ivec2(line, frame + 9)), float(line) + 0.5))
          .x;
  colour +=
      0.2 * u_snow * streak + ramp(0.0, 0.15, streak - 0.72 + 0.2 * u_snow + 0.7 * band) * 0.5;
  return (colour * vec3(0.94, 0.88, 0.92) + vec3(0.045, 0.04, 0.07)) *
         (0.94 + 0.1 * scanlines(uv.y, 0.5 * LINES));
}
