// Rolling ridges.
// A land gives the height at each place. Change a number, and watch.
uniform float u_height;  // 0.6 [0..1.5] This comment makes a slider
uniform int u_octaves;   // 3 [1..8] Layers of ever finer ridges

void land(Site at, inout Ground g) {
  float wavelength = 1.7, height = 0.5 * u_height;  // in world units
  vec2 point = at.position / wavelength;
  for (int octave = 0; octave < u_octaves; octave++) {
    float ridge = 1.0 - 2.0 * abs(noise(point).x);
    // resolved() fades what is too fine to see.
    g.height += height * ridge * resolved(wavelength, at.spacing);
    point = OCTAVE * point;
    wavelength *= 0.5;
    height *= 0.35;
  }
  // The usual lowest and highest ground, for the sea and the snow.
  g.relief = vec2(0.15, 0.85) * u_height;
}
