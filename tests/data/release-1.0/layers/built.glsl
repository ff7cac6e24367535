// A land that builds its structs by their constructors, and has uniforms with everyday names.
uniform float u_altitude = 0.3;
uniform float u_clouds;
#define MARKS 0.0, 0.2, -0.1
const Site HOME = Site(vec2(0.4, -0.2), 0.0);
void land(Site at, inout Ground g) {
  Site from = Site(at.position - HOME.position, at.spacing);
  vec3 hill = u_altitude * noise(from.position / (0.4 + u_clouds));
  g = Ground(hill.x, vec2(0.0), vec2(-0.2, 0.2), 0.8, 1.0, 0.0, MARKS);
  g.slope = hill.yz;
  g.rest = clamp(5.0 * hill.x, -1.0, 1.0);
}
