// Large square pixels, in fewer colours.
// @reach 1 * u_size
uniform float u_size;  // 0.011 [0.002..0.08] Size of a pixel, in image heights
uniform int u_levels;  // 16 [2..64] Levels in each channel
uniform float u_gaps;  // 0.1 [0..1] Dark lines between the pixels, like a mosaic's

vec3 effect(vec2 uv) {
  vec2 point = centred(uv) / u_size, middle = floor(point + 1e-3) + 0.5;
  vec3 colour = vec3(0.0);
  for (int corner = 0; corner < 4; corner++) {
    colour += 0.25 * image(uncentred((middle + 0.3 * turn(0.25 * float(corner) + 0.07)) * u_size));
  }
  float steps = float(u_levels - 1);
  vec2 toEdge = 0.5 - abs(point - middle);
  return floor(colour * steps + 0.5) / steps *
         (1.0 - u_gaps * ramp(0.16, 0.04, min(toEdge.x, toEdge.y)));
}
