// The light that falls on a scene. Each value is linear, and already exposed for the picture: 1 is
// the light that a white surface gives off when it is shown as nearly white.
struct Environment {
  vec3 toSun;           // at night this is the moon, and the next is its light
  vec3 sunlight;        // on a surface that faces the sun, on the lowest ground
  vec3 skylight;        // on a level surface under the open sky
  vec3 summitSunlight;  // SUMMIT_HEIGHT above that ground, where the sun sets later
  vec3 cirrusSunlight;  // at the height of the highest clouds
  vec3 gas;             // the share of the light that a world unit of the lowest air scatters
  vec3 dust;            // and that its dust does
  float exposure;       // the factor from the sky's own units to those of the picture
  float cloudiness;     // `clouds`, or less where there is little air
};

const float SUMMIT_HEIGHT = 2.0;  // world units

// The sunlight at so many world units above the lowest ground.
vec3 sunlightAbove(Environment around, float height) {
  vec2 shares = clamp(vec2(height, 0.2 * (height - SUMMIT_HEIGHT)) / SUMMIT_HEIGHT, 0.0, 1.0);
  return mix(mix(around.sunlight, around.summitSunlight, shares.x * shares.x),
             around.cirrusSunlight, shares.y);
}

// The vista's comes from its atmosphere. The map and the orbit view have a sun and a sky alone.
Environment environment();
