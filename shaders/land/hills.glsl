// Gentle, smooth hills: a blank page for the eroding filters.
//
// The base terrain of Rune Skovbo Johansen's erosion filter demo.
uniform float u_height;     // 0.1875 [0.02..0.8] Height of the hills, in world units
uniform float u_roughness;  // 0.1 [0..0.5] Height of each finer octave, against the one before
uniform float u_headroom;   // 0 [0..2] Room above the hills for painted mountains, in world units
// @panel u_height telling length
// @panel u_roughness telling
// @panel u_headroom length

void land(Site at, inout Ground g) {
  vec3 sum = vec3(0.0);
  float amplitude = 1.0, frequency = 1.0;
  for (int octave = 0; octave < 3; octave++) {
    sum += amplitude * noise((at.position + 0.5) * frequency) * vec3(1.0, frequency, frequency);
    amplitude *= u_roughness;
    frequency *= 2.0;
  }
  const float BASE = 1.5;
  g.height = BASE + u_height * sum.x;
  g.slope = u_height * sum.yz;
  g.rest = clamp(sum.x / 0.6, -1.0, 1.0);
  g.relief = BASE + u_height * vec2(-0.55, 0.55) + vec2(0.0, u_headroom);
  g.size = 1.0;
}
