// What the atmosphere gives the ground. All light is exposed for the picture.
#include "atmosphere.glsl"
#include "sky-table.glsl"

// The mean over the dome, which is what lights a level surface, from side * side directions.
vec3 meanSky(int side) {
  vec3 sum = vec3(0.0);
  for (int index = 0; index < side * side; index++) {
    vec2 share = (vec2(index % side, index / side) + 0.5) / float(side);
    sum += skyAt(vec2(skyColumn(turn(0.5 * share.x).x), skyRow(share.y)));
  }
  return sum / float(side * side);
}

// The sunlight, the skylight, the sunlight on the clouds, the air's extinction, the exposure, the
// cloudiness, and the light in the mist.
vec3[7] daylight(int side) {
  const float KEY = 1.5;         // the light on a slope that half faces the sun
  const float FILL = 2.5;        // a photographer lifts the shade, and holds back the sky
  const float HAZE_BOOST = 1.7;  // Scree's mountains are small, so its air is thick
  Medium air = medium();
  vec3 sun = sunlightAt(air, above(OBSERVER + 0.35)), sky = FILL * meanSky(side);
  sky += 0.05 * sun * (e_toSun.z + 0.2) * hueOf(toLinear(u_palette[0]) + 0.2);  // off the ground
  float overcast = pow(u_clouds * airShare(), 3.0);
  sky = mix(sky, vec3(luminance(sky + 0.3 * sun * e_toSun.z)), 0.7 * overcast);
  float exposure =
      KEY / luminance(sun * (0.3 + 0.5 * e_toSun.z) * (1.0 - 0.3 * overcast) + 1.15 * sky);
  return vec3[7](exposure * sun, exposure * sky, exposure * sunlightAt(air, above(1.2)),
                 HAZE_BOOST * (air.gas * u_air + air.dustLoss * min(u_air, 1.0)), vec3(exposure),
                 vec3(u_clouds * airShare()), exposure * (0.55 * sky + 0.3 * sun * e_toSun.z));
}
