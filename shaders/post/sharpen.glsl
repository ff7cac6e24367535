// Crisper edges and finer texture: an unsharp mask.
// @reach 1 * u_radius
uniform float u_amount;  // 1 [0..4] Strength
uniform float u_radius;  // 0.0014 [0.0005..0.008] Size of the detail, in image heights
// @panel camera

vec3 effect(vec2 uv) {
  vec3 colour = image(uv), around = vec3(0.0);
  for (int side = 0; side < 4; side++) {
    around += 0.25 * image(shifted(uv, u_radius * turn(0.25 * float(side) + 0.125)));
  }
  // The limit keeps strong edges free of haloes.
  return colour + u_amount * clamp(colour - around, -0.08, 0.08);
}
