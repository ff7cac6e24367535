// A few levels of colour, mixed in Bryce Bayer's ordered pattern.
// @reach 1 * u_size
uniform int u_levels;  // 4 [2..16] Levels in each channel
uniform float u_size;  // 0.003 [0.001..0.02] Size of a dot, in image heights
uniform int u_inks;    // colour [colour|grey|palette] What the dots are printed in

// The 8 x 8 threshold matrix, from the interleaved bits of a cell's coordinates.
float threshold(ivec2 cell) {
  int rank = 0;
  for (int bit = 0; bit < 3; bit++) {
    rank = rank * 4 + (((cell.x ^ cell.y) >> bit) & 1) * 2 + ((cell.y >> bit) & 1);
  }
  return (float(rank) + 0.5) / 64.0;
}

vec3 effect(vec2 uv) {
  float pixels =
      max(floor(u_size * u_resolution.y + 0.5), 1.0);  // whole, or the pattern would beat
  vec2 cell = floor(uv * u_resolution / pixels);
  vec3 colour = image((cell + 0.5) * pixels / u_resolution);
  if (u_inks > 0) colour = vec3(luminance(colour));
  float steps = float(u_levels - 1);
  colour = floor(colour * steps + threshold(ivec2(cell))) / steps;
  if (u_inks < 2) return colour;
  float tone = 3.0 * colour.r;
  colour = mix(0.4 * u_palette[3], u_palette[1], saturated(tone));
  return mix(mix(colour, u_palette[0], saturated(tone - 1.0)), u_palette[2], saturated(tone - 2.0));
}
