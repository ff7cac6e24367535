// The heights of an imported file.
uniform float u_height;  // 1 [0.1..4] Vertical exaggeration
// @panel u_height telling

void land(Site at, inout Ground g) {
  heightmapGround(at, g);
  g.height *= u_height;
  g.relief *= u_height;
  g.slope *= u_height;
  g.rest = clamp(g.rest * u_height, -1.0, 1.0);
  // Surveyed land has its large valleys already, so filters only add the small ones.
  g.size = 0.7;
  g.wear *= 0.5;
}
