// A look that lights itself, with its own crags, trees and water.
uniform float u_trees;  // 1 [0..1] How densely they stand
uniform float u_gloss;  // 0.7 [0..1] How much the water mirrors

// These three names are the look's own, whatever Scree later gives them to.
struct Material { vec3 paint; };
const float u_exposure = 0.9;
Material material(Surface s) {
  return Material(mix(SOIL, ROCK, ramp(0.4, 0.9, length(s.slope))) * (0.6 + 0.2 * s.cavity));
}

vec3 lit(Surface s, vec3 albedo) {
  vec3 light = illuminate(s, albedo, vec3(2.4, 2.1, 1.8), vec3(0.25, 0.3, 0.45));
  return u_exposure * hazed(s, light, vec3(0.2, 0.25, 0.4), 0.7);
}

float waterLevel() { return 0.3; }
float gloss() { return u_gloss; }
float crags(Surface s) { return 1.5 * usualCrags(s); }
vec2 forest(Surface s) {
  return vec2(u_trees * ramp(0.5, 0.4, s.level) * step(s.water, -0.004), step(0.0, s.position.x));
}
vec3 foliage(Surface s) { return lit(s, vec3(0.2, 0.03, 0.02)); }
vec3 waterRadiance(Surface s) { return lit(s, vec3(0.0, 0.1, 0.12) / (1.0 + 30.0 * s.water)); }

vec3 radiance(Surface s) {
  vec3 paint = material(s).paint;
  if (IN_PERSPECTIVE) paint *= roughen(s, 1.0, 0.5);
  return lit(s, paint) + sheen(vec3(0.02 * s.distance));
}
