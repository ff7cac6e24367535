// A topographic map: contour lines over tinted paper, with hill shading, streams and lakes.
uniform float u_lines;    // 25 [5..100] Contours between the lowest and the highest ground
uniform float u_weight;   // 1 [0.3..3] Thickness of the lines
uniform float u_shading;  // 0.8 [0..1] Hill shading
uniform float u_tint;     // 0.85 [0..1] Colour by altitude, from the palette
uniform float u_water;    // 0.18 [0..1] Water level, as a share of the relief; 0 is dry
uniform float u_grid;     // 0.35 [0..1] Grid lines, half a world unit apart
// @panel u_lines "Contours" telling
// @panel u_water "Water level" water telling

float waterLevel() { return u_water > 0.0 ? u_water : NO_WATER; }

// The cover of a line `away` from a pixel, both in world units.
float stroke(Surface s, float away, float width) {
  float drawn = max(width, s.spacing);
  return width / drawn * saturated(0.5 + (0.5 * drawn - abs(away)) / s.spacing);
}

vec3 look(Surface s) {
  s.level = exactLevel(s);
  float pen = u_weight * u_scale / 750.0;
  float levelWidth =
      (s.relief.y - s.relief.x) / max(length(s.slope), 0.02);  // ground per unit of level
  float above = s.level - waterLevel();

  vec3 paper = vec3(0.86, 0.8, 0.64);
  vec3 tint = mix(mix(SOIL, paper, ramp(0.15, 0.5, s.level)), ROCK, 0.6 * ramp(0.45, 0.8, s.level));
  vec3 colour = mix(paper, mix(tint, CREST, ramp(0.75, 1.0, s.level)), u_tint);
  colour =
      mix(colour, illuminate(s, colour, vec3(1.15, 1.05, 0.9), vec3(0.36, 0.4, 0.52)), u_shading);

  vec3 blue = vec3(0.06, 0.28, 0.5);
  colour = mix(colour, blue, 0.6 * ramp(-0.55, -0.9, s.ridge) * ramp(0.7, 0.4, s.level));
  float wet = LIT ? saturated(0.5 - above * levelWidth / s.spacing) : 0.0;
  colour =
      mix(colour, mix(vec3(0.52, 0.74, 0.8), vec3(0.26, 0.52, 0.68), ramp(0.0, -0.2, above)), wet);

  // Every fifth line is heavier. The others give way where they would crowd into a smear.
  float line = s.level * u_lines, nearest = floor(line + 0.5), apart = levelWidth / u_lines;
  bool fifth = mod(nearest + 0.5, 5.0) < 1.0;
  float ink = stroke(s, (line - nearest) * apart, fifth ? 1.7 * pen : 0.8 * pen);
  ink *= fifth ? 0.9 : 0.75 * resolved(apart, s.spacing);
  colour = mix(colour, mix(0.5 * LOWLAND, blue, wet), ink * (1.0 - 0.6 * wet));
  colour = mix(colour, blue, stroke(s, above * levelWidth, 1.4 * pen));

  vec2 toGrid = (fract(2.0 * s.position + 0.5) - 0.5) * 0.5;
  return mix(colour, 0.5 * blue,
             u_grid * max(stroke(s, toGrid.x, 0.7 * pen), stroke(s, toGrid.y, 0.7 * pen)));
}
