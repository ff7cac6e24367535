// The land to the horizon, from an eye that flies over it.
#include "../../lib/cloud-march.glsl"
#include "../../lib/sun.glsl"
#include "../../lib/vista-water.glsl"
#include "march.glsl"

// The eye rides on a soft maximum of the ground around it.
float eyeHeight(vec2 place) {
  const int POINTS = 13;
  const float RADIUS = 1.3, SOFTNESS = 0.4, LEAST = 0.6;  // in clearances
  float below = 0.0, sum = 0.0;
  for (int index = zero(); index < POINTS; index++) {
    vec2 offset = RADIUS * sqrt(float(index) / float(POINTS - 1)) * turn(0.618 * float(index));
    float height = max(landHeight(place + CLEARANCE * offset, CLEARANCE / 8.0), e_sea);
    if (index == 0) below = height;
    sum += exp(min((height - below) / (SOFTNESS * CLEARANCE), 60.0)) / float(POINTS);
  }
  return below + CLEARANCE * max(1.0 + SOFTNESS * log(sum), LEAST);
}

void fly(vec2 size) {
  face(heading, u_tilt / 360.0, 2.0 * tan(radians(0.5 * u_fov)), size);
  e_sea = seaLevel() > NO_WATER ? seaHeight() : -1e6;
  e_eyeHeight = eyeHeight(e_middle - e_anchor);
  e_eye = vec3(e_middle - e_anchor, e_eyeHeight);
  e_far = FURTHEST;
  e_landEnds = seaLevel() > NO_WATER && seaGloss() > 0.0 ? vec2(1e9) : LAND_ENDS;
  vec2 blown = (e_anchor - WIND_SPEED * DRIFT_HEADING * travel) / WEATHER_TILE;
  e_toWeather = vec4(vec2(1.0 / WEATHER_TILE), fract(WEATHER_START + blown));
}

void letDaylightIn(vec3 values[7]) {
  e_sunlight = values[0];
  e_skylight = values[1];
  e_cloudSunlight = values[2];
  e_extinction = values[3];
  e_exposure = values[4].x;
  e_clouds = values[5].x;
  e_mistLight = values[6];
}

vec4 drawPixel(vec2 pixel, vec2 size, float seconds) {
  const float CLOUD_STEPS = 48.0, HEADROOM = 0.5;  // the last in shares of the relief
  move(seconds);
  e_relief = landRelief();
  fly(size);
  letDaylightIn(landDaylight());
  float ceiling = max(mix(e_relief.x, e_relief.y, 1.0 + HEADROOM), e_eyeHeight + CLEARANCE);
  vec3 ray = normalize(rayThrough(pixel)), light = vec3(0.0);
  float share = 1.0, from = 0.3 * CLEARANCE;
  // The second ray is the one that the water mirrors, and comes from the eye's own mirror image.
  for (int bounce = zero(); bounce < 2 && share > 0.0; bounce++) {
    float to = ray.z > 0.0 ? min((ceiling - e_eye.z) / ray.z, FURTHEST) : FURTHEST, firstHeight;
    float hit = march(ray, from, to, firstHeight);
    if (hit < 0.0) {
      float offset = 0.5 + 0.4 * gradientDither(floor(pixel));
      vec4 clouds = cloudsAlong(ray, CLOUD_STEPS / float(1 + bounce), offset, u_clouds == 0.0);
      light += share * skyBehind(clouds, ray, bounce > 0);
      break;
    }
    vec3 point = e_eye + ray * hit;
    Surface s = landSurface(point.xy, spacingAt(hit));
    vec3 top = vec3(point.xy, s.height + max(s.water, 0.0));
    vec2 lit = landLight(top, s.spacing);
    s = inVista(s, point, lit.y, lit.x);
    Veil veil = veilOver(point);
    vec3 seen = lightFrom(s) * veil.through + veil.glow;
    if (s.water <= 0.0) return developed(light + share * seen, pixel);

    Water water = waterOver(s, point, veil);
    float blur = bounce == 0 ? water.blur : 1.0;
    light += share * ((1.0 - water.hides) * seen + water.light +
                      water.mirrors * blur * water.scattered);
    share *= water.mirrors * (1.0 - blur);
    ray = normalize(mix(vec3(ray.xy, abs(ray.z)), water.bounced, 0.4 * rippleBend(s.toEye)));
    e_eye = top - ray * hit;
    from = 1.01 * hit;
  }
  return developed(light, pixel);
}
