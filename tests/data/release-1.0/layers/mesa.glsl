// A filter that carves.
uniform float u_level;  // 0.7 [0..1] Where the land is cut
void carve(Site at, inout Ground g) {
  float cap = mix(g.relief.x, g.relief.y, u_level);
  g = Ground(min(g.height, cap), g.slope * step(g.height, cap), g.relief, g.size, g.wear, g.rest,
             g.ridge, g.cavity, levelOf(g));
}
