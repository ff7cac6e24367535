// The land to the horizon, from an eye that flies over it.
#include "../sky/cloud-march.glsl"
#include "../sky/heavens.glsl"
#include "../vista/point.glsl"
#include "../vista/water.glsl"
#include "march.glsl"

// The eye rides on a soft maximum of the ground around it, weighted by (1 - r^2)^3. This is
// eyeHeight() of src/scene/vista_camera.cpp, summed over a few points that each stand for an equal
// share of that weight. A test holds the two equal.
float eyeHeight(vec2 place) {
  const int POINTS = 16;
  const float GOLDEN_TURN = 0.618, LARGEST_EXPONENT = 60.0;
  float below = 0.0, sum = 0.0;
  for (int index = zero(); index <= POINTS; index++) {
    float share = max(float(index) - 0.5, 0.0) / float(POINTS);
    vec2 offset = sqrt(1.0 - sqrt(sqrt(1.0 - share))) * turn(GOLDEN_TURN * float(index));
    float height = max(landHeight(place + EYE_RADIUS * CLEARANCE * offset, CLEARANCE / 8.0), e_sea);
    if (index == 0) below = height;
    else sum += exp(min((height - below) / (EYE_SOFTNESS * CLEARANCE), LARGEST_EXPONENT));
  }
  return below + CLEARANCE * max(1.0 + EYE_SOFTNESS * log(sum / float(POINTS)), LEAST_CLEARANCE);
}

void fly(vec2 size) {
  aimCamera(heading, u_tilt / 360.0, 2.0 * tan(radians(0.5 * u_fov)), size);
  e_sea = seaLevel() > NO_WATER ? seaHeight() : NO_SEA;
  e_eyeHeight = eyeHeight(e_middle - e_anchor);
  e_eye = vec3(e_middle - e_anchor, e_eyeHeight);
  e_far = FURTHEST;
  e_landEnds = seaLevel() > NO_WATER && seaGloss() > 0.0 ? vec2(1e9) : LAND_ENDS;
  vec2 blown = (e_anchor - WIND_SPEED * DRIFT_HEADING * travel) / WEATHER_TILE;
  e_toWeather = vec4(vec2(1.0 / WEATHER_TILE), fract(WEATHER_START + blown));
}

// There is no map of shadows to read, so the shade in the air is guessed.
float landShadow(vec3 position) { return 1.0; }
float sunlitShare(vec3 position) { return usualSunlitShare(position); }

vec4 drawPixel(vec2 pixel, vec2 size, float seconds) {
  const float HEADROOM = 0.5;  // above the usual highest ground, in shares of the relief
  move(seconds);
  e_relief = landRelief();
  fly(size);
  findEnvironment();
  float ceiling = max(mix(e_relief.x, e_relief.y, 1.0 + HEADROOM), e_eyeHeight + CLEARANCE);
  vec3 ray = normalize(rayThrough(pixel)), light = vec3(0.0);
  vec3 share = vec3(1.0);
  float from = 0.3 * CLEARANCE;
  // The second ray is the one that the water mirrors, and comes from the eye's own mirror image.
  for (int bounce = zero(); bounce < 2 && share.g > 0.0; bounce++) {
    float to = ray.z > 0.0 ? min((ceiling - e_eye.z) / ray.z, FURTHEST) : FURTHEST, firstHeight;
    float hit = march(ray, from, to, firstHeight);
    Clouds clouds = cloudsAlong(ray, hit < 0.0 ? 1e6 : hit, 0.5);
    vec3 point = e_eye + ray * hit, sky = skyLight(ray);
    light += share * clouds.light;
    share *= 1.0 - clouds.hides;
    bool onSea = ray.z < 0.0 && point.z < e_sea + 1e-4;
    float distance = hit < 0.0 ? BEAMS_REACH : onSea ? min(hit, seaHorizon()) : hit;
    AerialPerspective air = airAlong(ray, distance, float(5 + zero()), 0.5);
    if (hit < 0.0) {
      light += share * min(shadedSky(sky, air) + heavensAlong(ray, bounce > 0), 4.0);
      break;
    }

    Surface s = landSurface(point.xy, (bounce == 0 ? 0.6 : 1.2) * spacingAt(hit));
    vec3 top = vec3(point.xy, s.height + max(s.water, 0.0));
    vec2 lit = landLight(top, s.spacing);
    s = inVista(s, point, lit.y, lit.x);
    // With one ray to a pixel, the finest texture would sparkle, the more so in rippled water.
    if (s.water <= 0.0) s.footprint *= bounce == 0 ? 1.8 : 4.0;
    float faded = fadedShare(e_eye + ray * distance, air.transmittance);
    light += share * mix(air.inscatter, sky, faded);
    share *= air.transmittance * (1.0 - faded);
    vec3 seen = lightFrom(s);
    if (s.water <= 0.0) return toneMapped(light + share * seen, ivec2(pixel), FILM_TOE);

    Water water = waterOver(s, Shoal(s.water, s.slope), point, 0.0);
    float blur = bounce == 0 ? water.blur : 1.0;
    light += share * ((1.0 - water.hides) * seen + water.light +
                      water.mirrors * blur * water.scattered);
    share *= water.mirrors * (1.0 - blur);
    ray = normalize(mix(vec3(ray.xy, abs(ray.z)), water.bounced, 0.3 * water.rippleBend));
    e_eye = top - ray * hit;
    from = 1.01 * hit;
  }
  return toneMapped(light, ivec2(pixel), FILM_TOE);
}
