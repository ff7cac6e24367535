// A picture tube: curved glass, scan lines and stripes of phosphor.
// @reach 0.1
uniform float u_curve;      // 0.5 [0..1] Bulge of the glass
uniform float u_lines;      // 160 [60..540] Scan lines up the picture
uniform float u_scanlines;  // 0.6 [0..1] Darkness between the lines
uniform float u_phosphor;   // 0.35 [0..1] Red, green and blue stripes

vec3 effect(vec2 uv) {
  vec2 face = (uv - 0.5) * 2.0;
  vec2 bulge = 0.05 * u_curve * face * (face.yx * face.yx + 0.25);
  vec2 tube = shifted(uv, bulge);
  vec2 smear = vec2(0.3 / u_lines, 0.0);
  vec3 colour = vec3(image(shifted(tube, smear)).r, image(tube).g, image(shifted(tube, -smear)).b);

  // A bright beam is wider, and fills the gap between lines.
  float gap = u_scanlines * (1.0 - 0.5 * saturated(luminance(colour)));
  colour *= (1.0 - gap * scanlines(tube.y, u_lines)) * (1.0 + 0.6 * gap);
  float column = centred(uv).x, triads = 1.4 * u_lines;
  vec3 stripes = vec3(scanlines(column, triads), scanlines(column + 0.333 / triads, triads),
                      scanlines(column + 0.667 / triads, triads));
  colour *= 1.0 + u_phosphor * (stripes - 0.45);

  const float CORNER = 0.05;
  vec2 beyond = abs(centred(tube)) - centred(vec2(1.0)) + CORNER;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - CORNER;
  return (colour + 0.02) * ramp(0.0, -0.004, outside) * (0.6 + 0.4 * ramp(0.0, -0.12, outside));
}
