// The moon and the glow of the night sky, in units of the sun's light. Both are about twenty times
// their real strength, which brings them in while twilight still has its colour.
#include "../../api/colour.glsl"
#include "../absent.glsl"
#include "../camera.glsl"
#include "../shading/dusk.glsl"

vec3 toMoon() {
  float elevation = 1.4 * u_moonHeight;
  return vec3(turn(u_moonAzimuth / 360.0).yx * cos(elevation), sin(elevation));
}

// On a wall that faces it. It is drawn bluer than it is, as the eye remembers it.
vec3 moonlight() {
  const vec3 FULL = vec3(2.6e-5, 3.3e-5, 4.9e-5);
  return FULL * u_moon * u_moon * ramp(-0.01, 0.04, u_moonHeight);
}

// The air's own glow, and the moonlight that it scatters.
vec3 nightSky(vec3 ray) {
  const vec3 AIRGLOW = vec3(0.55e-7, 0.9e-7, 1.9e-7), SCATTERED = vec3(0.011, 0.021, 0.034);
  if (!MAY_BE_NIGHT) return vec3(0.0);
  float path = 1.15 / (max(ray.z, 0.0) + 0.15), fromMoon = distance(ray, toMoon());
  vec3 aureole = vec3(0.0008 / (0.0008 + pow(fromMoon, 1.7)));
  return AIRGLOW * sqrt(path) + moonlight() * (0.2 - 0.2 * exp(-5.0 * SCATTERED * path) + aureole);
}
