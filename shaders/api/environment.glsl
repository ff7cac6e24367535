// The light that falls on a scene. Each value is linear, and already exposed for the picture: 1 is
// the light that a white surface gives off when it is shown as nearly white.
struct Environment {
  vec3 toSun;
  vec3 sunlight;       // on a surface that faces the sun
  vec3 skylight;       // on a level surface under the open sky
  vec3 cloudSunlight;  // at the height of the clouds, where a low sun is less reddened
  vec3 mistLight;      // that mist in the land's shade gives off
  vec3 extinction;     // the share of the light that one world unit of the lowest air takes
  float exposure;      // the factor from the sky's own units to those of the picture
  float cloudiness;    // `clouds`, or less where there is little air
};

// The vista's comes from its atmosphere. The map and the orbit view have a sun and a sky alone.
Environment environment();
