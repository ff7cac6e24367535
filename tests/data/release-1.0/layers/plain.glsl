// A look with no air, which builds a Surface by its constructor and overshoots black and white.
uniform float u_fov = 1.4;
vec3 radiance(Surface s) { return vec3(s.distance, s.sunlight * s.skylight, s.toEye.z); }
vec3 look(Surface s) {
  Surface copy = Surface(s.position, s.spacing, s.height, s.relief, s.level, s.slope, s.normal,
                         s.ridge, s.cavity, s.tint, s.toSun, s.sunlight, s.skylight, s.toEye,
                         s.distance);
  return u_fov * radiance(copy) + 0.3 * vec3(copy.ridge, copy.cavity, copy.level - 0.5);
}
