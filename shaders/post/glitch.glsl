// A broken signal: slices slip sideways, and blocks lose their colours.
// @reach 1.2 * u_shift
uniform float u_amount;  // 0.35 [0..1] Share of the picture that breaks
uniform float u_shift;   // 0.06 [0..0.2] How far a slice slips, in image heights
uniform float u_slices;  // 28 [4..100] Slices up the picture
uniform float u_rate;    // 5 [0.2..30] Changes a second

vec3 effect(vec2 uv) {
  int frame = tick(u_rate);
  // Slices of uneven height. An even walk through the chances keeps some broken in every frame.
  float row =
      floor(uv.y * u_slices + 1.5 * noise(vec2(0.5 * uv.y * u_slices, float(frame % 512) + 0.5)).x);
  float broken = step(fract(0.618034 * row + random(ivec2(frame, 1))), u_amount - 0.001);
  vec2 chance = randomVector(ivec2(row, frame));
  vec2 at = shifted(uv, vec2(broken * u_shift * chance.x, 0.0));
  vec2 split = vec2(u_shift * (0.04 * u_amount + 0.16 * broken * chance.y), 0.0);
  vec3 colour = vec3(image(shifted(at, split)).r, image(at).g, image(shifted(at, -split)).b);

  float block = random(ivec2(floor(centred(uv).x * 5.0 + 3.0 * chance.y) + 97.0 * row, frame));
  if (block < 0.14 * broken)
    colour = block < 0.07 ? colour.gbr * 1.3 : floor(colour.brg * 5.0) / 3.5;
  return colour;
}
