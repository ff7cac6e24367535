// The light that the atmosphere gives the ground, and the exposure that suits it.
#include "../../api/environment.glsl"
#include "atmosphere.glsl"
#include "sky-table.glsl"
#include "tables.glsl"

// The mean over the dome, which is what lights a level surface, from side * side directions.
vec3 meanSky(int side) {
  vec3 sum = vec3(0.0);
  for (int index = 0; index < side * side; index++) {
    vec2 share = (vec2(index % side, index / side) + 0.5) / float(side);
    sum += skyAt(vec2(skyColumn(turn(0.5 * share.x).x), skyRow(share.y)));
  }
  return sum / float(side * side);
}

// `side` is that of meanSky().
Environment daylight(int side) {
  const float KEY = 1.5;         // the light on a slope that half faces the sun
  const float FILL = 2.5;        // a photographer lifts the shade, and holds back the sky
  const float HAZE_BOOST = 1.7;  // Scree's mountains are small, so its air is thick
  const float LAND_HEIGHT = OBSERVER + 0.35, CLOUD_HEIGHT = 1.2;  // kilometres
  Medium air = medium();
  vec3 sun = sunlightAt(air, above(LAND_HEIGHT)), sky = FILL * meanSky(side);
  sky += 0.05 * sun * (e_toSun.z + 0.2) * hueOf(toLinear(u_palette[0]) + 0.2);  // off the ground
  float overcast = pow(u_clouds * airShare(), 3.0);
  sky = mix(sky, vec3(luminance(sky + 0.3 * sun * e_toSun.z)), 0.7 * overcast);
  vec3 onKeySlope = sun * (0.3 + 0.5 * e_toSun.z) * (1.0 - 0.3 * overcast) + 1.15 * sky;

  Environment around;
  around.toSun = e_toSun;
  around.exposure = KEY / luminance(onKeySlope);
  around.sunlight = around.exposure * sun;
  around.skylight = around.exposure * sky;
  around.cloudSunlight = around.exposure * sunlightAt(air, above(CLOUD_HEIGHT));
  around.mistLight = around.exposure * (0.55 * sky + 0.3 * sun * e_toSun.z);
  around.extinction = HAZE_BOOST * (air.gas * u_air + air.dustLoss * min(u_air, 1.0));
  around.cloudiness = u_clouds * airShare();
  return around;
}
