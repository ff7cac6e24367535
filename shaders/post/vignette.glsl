// Darkens the corners, to seat the picture.
// @reach 0
uniform float u_amount;    // 0.5 [0..1] Darkness in the corners
uniform float u_softness;  // 0.75 [0.05..1] How far in it reaches
uniform vec3 u_colour;     // #000000 What the corners fade to
// @panel camera

vec3 effect(vec2 uv) {
  float outward = length(uv - 0.5) * sqrt(2.0);
  return mix(image(uv), u_colour, u_amount * ramp(1.0 - u_softness, 1.1, outward));
}
