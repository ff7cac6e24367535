// The light that the atmosphere gives the ground at any hour, and the exposure that suits it.
#include "../../api/environment.glsl"
#include "atmosphere.glsl"
#include "night.glsl"
#include "tables.glsl"

uniform float e_meteredBearing;  // that the camera faces, in turns from north

// What the sky's table says of the whole dome, of the picture's part of it, and of its glow above
// the sun.
struct SkySurvey {
  vec3 dome;
  vec3 framed;
  vec3 glow;
};

// From side * side directions for each of the first two. One loop asks for all, since each call of
// the sky makes copied source slower to compile.
SkySurvey surveySky(int side) {
  const float WIDTH = 16.0 / 9.0, GLOW_RISE = 0.07;
  SkySurvey survey = SkySurvey(vec3(0.0), vec3(0.0), vec3(0.0));
  int count = side * side;
  for (int index = 0; index <= 2 * count; index++) {
    vec2 share = (vec2(index % side, index / side % side) + 0.5) / float(side);
    bool framed = index >= count;
    float bearing = framed ? e_meteredBearing + (share.x - 0.5) * WIDTH * u_fov / 360.0
                           : atan(e_trueSun.x, e_trueSun.y) / TAU + 0.5 * share.x;
    float top = clamp(radians(u_tilt + 0.5 * u_fov), 0.1, 1.0);
    float rise = framed ? top * (0.15 + 0.85 * share.y) : sqrt(share.y);
    vec3 ray = vec3(turn(bearing).yx * sqrt(1.0 - rise * rise), rise);
    if (index == 2 * count) ray = normalize(vec3(normalize(e_trueSun.xy), GLOW_RISE));
    vec3 light = skyTableScale() * skyAt(skyUv(ray)) + airShare() * nightSky(ray);
    if (index == 2 * count) survey.glow = light;
    else if (framed) survey.framed += light / float(count);
    else survey.dome += light / float(count);
  }
  return survey;
}

// The meter weighs the light on the land against the sky in the frame, and so is the same at every
// size and in every tile. Twilight and night are left dark.
float meteredExposure(vec3 onLand, vec3 framedSky) {
  const float KEY = 2.1, SKY_WEIGHT = 2.2, STARLIGHT = 6e-7;
  float skyShare = saturated(0.5 + u_tilt / u_fov);
  float metered = length(vec2(luminance(onLand), SKY_WEIGHT * sqrt(2.0 * skyShare) *
                                                      luminance(framedSky))) + STARLIGHT;
  // The darker the hour, the less an eye makes up for it.
  float adapted = min(pow(metered / 0.08, 0.15), 1.0) * mix(0.75, 1.0, ramp(1e-6, 1e-5, metered));
  return KEY * adapted / metered * exp2(u_exposure);
}

// `side` is that of surveySky().
Environment daylight(int side) {
  // A photographer lifts the shade, the more so under a low sun.
  float fill = mix(2.5, 1.75, saturated(4.0 * e_toSun.z));
  const float AFTERGLOW = 0.4;   // the share of the sky's light that comes from above the sun
  const float NEAR_DUST = 0.4;   // mountain air is clearer than that of the plains under the sky
  const float CLOUD_GLOW = 0.12;  // what sunlit clouds add to the mean of the sky
  Medium air = medium();
  SkySurvey survey = surveySky(side);
  float rise = e_trueSun.z;
  vec3 other = keyShare() * (moonIsKey() ? moonlight()
                                         : AFTERGLOW * survey.glow * ramp(0.01, -0.02, rise));
  vec3 low = sunlightAt(air, OBSERVER + 0.3, rise) + other;
  vec3 summit = sunlightAt(air, OBSERVER + 1.5 * SUMMIT_HEIGHT, rise) + other;
  vec3 sky = fill * survey.dome, sun = mix(low, summit, 0.5);
  sky += 0.03 * sun * e_toSun.z * hueOf(toLinear(u_palette[0]) + 0.2);  // off the ground
  float overcast = ramp(0.2, 0.9, u_clouds * airShare()) * ramp(0.7, 1.2, u_cloudBase);
  sky = mix(sky, vec3(luminance(sky + 0.3 * sun * e_toSun.z)), 0.7 * overcast);
  vec3 onLand = sun * (0.3 + 0.5 * e_toSun.z) * (1.0 - 0.8 * overcast) + 1.15 * sky;

  Environment around;
  around.toSun = e_toSun;
  around.exposure = meteredExposure(onLand, survey.framed + CLOUD_GLOW * sqrt(u_clouds) * summit);
  around.sunlight = around.exposure * low;
  around.skylight = around.exposure * sky;
  around.summitSunlight = around.exposure * summit;
  around.cirrusSunlight = around.exposure * (sunlightAt(air, 11.0, rise) + 0.4 * other);
  around.gas = air.gas * u_air;
  around.dust = NEAR_DUST * air.dust * min(u_air, 1.0);
  around.cloudiness = u_clouds * airShare();
  return around;
}
