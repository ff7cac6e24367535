// A round lake with an outflow, whatever land it lies on.
void carve(Site at, inout Ground g) {
  float level = mix(g.relief.x, g.relief.y, 0.55), inside = ramp(0.7, 0.4, length(at.position));
  g.height = mix(g.height, level - 0.03, inside);
  if (inside > 0.3) g.water = level;
  g.flow = vec2(0.4, 0.0) * inside;
}
