// What lies behind the air: the sun, the moon, the stars and the Milky Way.
//
// The night follows Henrik Wann Jensen and others, "A Physically-Based Night Sky Model" (2001).
#include "sky.glsl"

const float DISC_RADIUS = 0.007;  // of the sun and the moon, in radians; half again the real one

// The radiance of the sun's disc as a multiple of the sunlight, at an angle from its middle.
float sunDiscAt(float angle) {
#ifdef REAL_SUN
  // All its pixels together light a wall as the sunlight does, however coarse they are.
  float pixel = pixelAngle(), radius = max(DISC_RADIUS, pixel);
  return saturated(0.5 + (radius - angle) / pixel) / (radius * radius + pixel * pixel / 12.0);
#else
  const float BRIGHTNESS = 60.0;  // against a white wall
  return BRIGHTNESS * saturated(0.5 + (DISC_RADIUS - angle) / pixelAngle());
#endif
}

vec3 sunAlong(vec3 ray, bool mirrored) {
  const float AUREOLE = 0.022;  // an angle
  float fromSun = distance(ray, e_trueSun), near = AUREOLE / (AUREOLE + fromSun);
  // Water draws the sun's own reflection, as glitter.
  float disc = mirrored ? 0.0 : sunDiscAt(fromSun);
  Environment around = environment();
  float glare = 5.0 * near * near * near * saturated(300.0 * around.dust.g);
  return around.sunlight * (disc + glare) * ramp(-0.012, 0.0, e_trueSun.z);
}

const float AUREOLE_REACH = 0.12;  // of the moon's, in radians

// Its light, and in w the share of the pixel that its disc covers.
vec4 moonAlong(vec3 ray, bool mirrored) {
  vec3 across = normalize(cross(toMoon(), vec3(0.0, 0.0, 1.0))), upward = cross(across, toMoon());
  vec2 place = vec2(dot(ray, across), dot(ray, upward)) / DISC_RADIUS;
  float disc = saturated(0.5 + (DISC_RADIUS - distance(ray, toMoon())) / pixelAngle());
  if (mirrored || u_moon == 0.0) disc = 0.0;
  // Its lit side faces the sun, and its dust makes it look flat (Lommel and Seeliger).
  vec3 normal = vec3(place, sqrt(saturated(1.0 - dot(place, place))));
  vec2 sunward = normalize(vec2(dot(e_trueSun, across), dot(e_trueSun, upward)) + 1e-6);
  float facing = 2.0 * u_moon - 1.0;
  float lit = max(dot(normal, vec3(sunward * sqrt(1.0 - facing * facing), facing)), 0.0);
  float seas = 1.0 - 0.45 * ramp(0.45, 0.6, weatherAt(0.07 * place, 0.0).b);
  float byDay = 0.3 * ramp(0.97, 0.8, u_moon);  // a full moon is never up with the sun
  float brightness = mix(byDay, 3.5, ramp(0.03, -0.12, e_trueSun.z)) * exp2(u_exposure);
  // Dust spreads a little of its light into an aureole.
  float away = length(place), aureole = 0.1 * u_moon * u_moon / (1.0 + 0.6 * away * away);
  aureole *= ramp(AUREOLE_REACH, 0.0, distance(ray, toMoon())) * (1.0 - disc);
  float shown = disc * seas * 2.0 * lit / (lit + normal.z + 1e-3) + (mirrored ? 0.0 : aureole);
  return vec4(vec3(1.0, 0.95, 0.85) * brightness * shown, disc);
}

// At most one star to a cell of a grid on each face of a cube. Each is a Gaussian of fixed energy.
vec3 starsAlong(vec3 ray, float cells, float brightness) {
  const float LEAST_WIDTH = 0.00028;  // radians
  vec3 size = abs(ray);
  vec3 faced = size.z > max(size.x, size.y) ? ray : size.x > size.y ? ray.yzx : ray.zxy;
  vec2 point = cells * faced.xy / abs(faced.z);
  int face = (size.z > max(size.x, size.y) ? 0 : size.x > size.y ? 2 : 4) + int(faced.z > 0.0);
  vec2 chance = randomVector(ivec2(floor(point)) + ivec2(2000 * face, int(cells) * 9));
  vec3 star = normalize(vec3((floor(point) + 0.5 + 0.3 * chance) / cells, sign(faced.z)));
  float width = max(LEAST_WIDTH, 0.4 * pixelAngle()), away = distance(star, faced) / width;
  // There are three times as many for each magnitude fainter.
  float energy = brightness * pow(fract(97.0 * chance.x) + 0.002, -0.85);
  vec3 colour = 1.0 + vec3(0.25, 0.0, -0.35) * (2.0 * fract(53.0 * chance.y) - 1.2);
  return colour * energy * exp(-0.5 * away * away) * pow(LEAST_WIDTH / width, 2.0);
}

// A band around a great circle, which the seed tilts, with lanes of dust along its middle.
vec3 milkyWayAlong(vec3 ray) {
  vec2 way = turn(random(ivec2(3, 811)));
  vec3 pole = vec3(0.85 * way, 0.527), core = vec3(-way.y, way.x, 0.0);
  float latitude = dot(ray, pole), toward = abs(dot(ray, core));
  vec2 uv = vec2(atan(dot(ray, cross(pole, core)), dot(ray, core)) / TAU * 3.0, 0.5 * latitude);
  vec4 knots = weatherAt(uv, 0.0);
  float band = exp(-latitude * latitude / mix(0.012, 0.04, toward * toward));
  float lane = ramp(0.07, 0.0, abs(latitude + 0.3 * (knots.r - 0.45))) * knots.b;
  return mix(vec3(0.8, 0.85, 1.0), vec3(1.5, 1.25, 1.05), toward) * band * 2.0 * knots.g *
         saturated(1.0 - 1.5 * lane);
}

// The light of all those, to add to that of the sky.
vec3 heavensAlong(vec3 ray, bool mirrored) {
  const float MILKY_WAY = 3e-7, MOST_EXPOSURE = 2.5e4;
  float exposure = environment().exposure, clear = exp(-0.12 / (max(ray.z, 0.0) + 0.02));
  vec3 light = sunAlong(ray, mirrored);
  bool showsMoon = distance(ray, toMoon()) < AUREOLE_REACH;
  if (MAY_BE_NIGHT && (showsMoon || e_trueSun.z < -0.05)) {
    vec4 moon = moonAlong(ray, mirrored);
    vec3 galaxy = milkyWayAlong(ray);
    vec3 stars = starsAlong(ray, 45.0, 0.09) + starsAlong(ray, 130.0, 0.005 + 0.012 * galaxy.g);
    stars *= min(exposure / MOST_EXPOSURE, exp2(u_exposure));
    light +=
        moon.rgb * sqrt(clear) + (1.0 - moon.a) * clear * (stars + exposure * MILKY_WAY * galaxy);
  }
  return light;
}
