// A land that sets only its height.
uniform float u_tall;  // 0.6 [0..1] Height of the summit
void land(Site at, inout Ground g) {
  g.height = u_tall * exp(-dot(at.position, at.position)) + 0.1 * fbm(at.position, 4).x;
}
