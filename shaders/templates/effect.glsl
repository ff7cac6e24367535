// Seen through water.
// An effect gives a new colour for each point of the picture.
// The next line says how far from that point it reads.
// @reach 1 * u_waves
uniform float u_waves;  // 0.006 [0..0.05] In image heights

vec3 effect(vec2 uv) {
  // cycle() rises from 0 to 1 again and again; turn() makes a circle.
  vec2 wobble = u_waves * turn(8.0 * uv.y + cycle(0.3));
  return image(shifted(uv, wobble));
}
