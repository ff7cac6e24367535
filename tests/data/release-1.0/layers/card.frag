// A test card for the effects: ramps of colour, hard edges, fine rings and a bright spot.
void mainImage(out vec4 colour, in vec2 pixel) {
  vec2 uv = pixel / iResolution.xy;
  vec3 paint = uv.y * (0.55 + 0.45 * cos(6.283 * (uv.x + vec3(0.0, 0.33, 0.67))));
  paint *= 0.7 + 0.3 * mod(floor(8.0 * uv.x) + floor(5.0 * uv.y), 2.0);
  float radius = length((pixel - vec2(0.3, 0.5) * iResolution.xy) / iResolution.y);
  if (radius < 0.3) paint = vec3(0.4 + 0.3 * cos(260.0 * radius * radius));
  colour = vec4(radius < 0.07 ? vec3(1.0) : paint, 1.0);
}
