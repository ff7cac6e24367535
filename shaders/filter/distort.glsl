// Bends everything before it, as if the rock had flowed.
//
// Inigo Quilez's domain warping.
uniform float u_amount;  // 0.35 [0..1.5] How far the ground moves, against the size of the bends
uniform float u_size;    // 0.8 [0.1..4] Size of the bends, in world units
uniform int u_octaves;   // 2 [1..5] Layers of ever smaller bends
// @panel u_size length

vec2 displace(Site at) {
  vec2 point = at.position / u_size;
  return u_amount * u_size * vec2(fbm(point + 23.4, u_octaves).x, fbm(point - 41.7, u_octaves).x);
}
