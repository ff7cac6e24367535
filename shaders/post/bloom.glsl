// Bright parts glow.
// @reach 5 * u_radius
uniform float u_strength;  // 1.1 [0..3] Brightness of the glow
uniform float u_radius;    // 0.02 [0.002..0.05] How far it spreads, in image heights
// @panel camera

vec3 effect(vec2 uv) {
  // A tight core and a wide veil, as a real lens has.
  vec3 glow = u_strength * (0.5 * highlights(uv, 0.25 * u_radius) + 0.7 * highlights(uv, u_radius));
  vec3 colour = image(uv);
  return colour + max(1.0 - colour, 0.0) * (1.0 - exp(-glow));
}
