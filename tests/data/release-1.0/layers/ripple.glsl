// An effect that moves, and blurs.
// @reach 0.05
vec3 effect(vec2 uv) {
  vec2 at = shifted(uv, 0.01 * turn(6.0 * uv.y + cycle(0.5)));
  return mix(image(at), blurred(uv, 0.01), uv.x) + 0.3 * highlights(uv, 0.01);
}
