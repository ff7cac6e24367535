// Drift carries the view around a wide circle, and the sun around the sky. This is
// motionOf() of src/scene/motion.cpp, and a test holds the two equal.
#include "land.glsl"

vec3 toSky(vec2 bearing, float height) {
  return vec3(bearing.yx * cos(HIGHEST_SUN * height), sin(HIGHEST_SUN * height));
}

void move(float seconds) {
  travel = START + u_drift * seconds;
  float turned = travel * DRIFT_SPEED / DRIFT_RADIUS / TAU;
  vec2 ahead = IN_VISTA ? turn(u_yaw / 360.0).yx : DRIFT_HEADING, around = turn(turned) - turn(0.0);
  e_middle = u_center + DRIFT_RADIUS * (ahead * around.y + vec2(ahead.y, -ahead.x) * around.x);
  e_anchor = round(e_middle);
  heading = u_yaw / 360.0 - (IN_VISTA ? turned : 0.0);
  vec2 bearing = turn(u_azimuth / 360.0 + travel * SUN_SPEED / TAU);
  e_trueSun = toSky(bearing, SUN_HEIGHT);
  // The key light is the sun, the glow above it, or the moon.
  float glow = max(max(SUN_HEIGHT, -1.3 * SUN_HEIGHT - 0.01), LOWEST_KEY);
  e_toSun = SUN_HEIGHT < MOON_IS_KEY
                ? toSky(turn(u_moonAzimuth / 360.0), max(u_moonHeight, LOWEST_KEY))
                : toSky(bearing, glow);
}
