// Steepness, from pale blue on the level through yellow and red to black cliffs.
uniform float u_steepest;  // 60 [10..90] The angle that is drawn darkest, in degrees
// @panel u_steepest telling degrees

vec3 look(Surface s) {
  float share = 4.0 * saturated(degrees(atan(length(s.slope))) / u_steepest);
  vec3 colour = mix(vec3(0.72, 0.87, 0.9), vec3(0.96, 0.95, 0.72), saturated(share));
  colour = mix(colour, vec3(0.97, 0.66, 0.26), saturated(share - 1.0));
  colour = mix(colour, vec3(0.76, 0.2, 0.24), saturated(share - 2.0));
  return toLinear(mix(colour, vec3(0.14, 0.05, 0.22), saturated(share - 3.0)));
}
