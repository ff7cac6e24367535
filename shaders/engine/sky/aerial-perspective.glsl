// The vista's sky, and what its air does to the light on the way to the eye.
#include "../../api/environment.glsl"
#include "../camera.glsl"
#include "../perspective/air.glsl"
#include "../water/sea-height.glsl"
#include "sky-table.glsl"
#include "tables.glsl"

uniform vec4 e_toWeather;   // uv = position * xy + zw
uniform float e_far;        // the distance at which the land has faded into the air
uniform float e_eyeHeight;  // of the real eye, even in a reflection
uniform vec2 e_landEnds;    // how far a heightmap reaches each way from the world's origin

vec2 weatherUv(vec2 position) { return position * e_toWeather.xy + e_toWeather.zw; }

vec3 tableLight(vec3 ray, float row) {
  float toward = dot(ray.xy, e_toSun.xy) * inversesqrt(dot(ray.xy, ray.xy) + 1e-9);
  float column = skyColumn(toward * inversesqrt(dot(e_toSun.xy, e_toSun.xy)));
  return environment().exposure * skyAt(vec2(column, row));
}

vec3 skyLight(vec3 ray) { return tableLight(ray, skyRow(ray.z)); }

// The mean along a straight path of a density that falls off exponentially with height.
float meanDensity(float from, float to) {
  vec2 ends = max(vec2(from, to), 0.0);
  float rise = abs(ends.y - ends.x) + 1e-3;
  return exp(-min(ends.x, ends.y)) * (1.0 - exp(-rise)) / rise;
}

AerialPerspective aerialPerspectiveTo(vec3 position) {
  const float HAZE_HEIGHT = 1.4;  // world units
  const float MIST_HEIGHT = 0.05;  // share of the relief
  const float MIST_DENSITY = 2.2, MIST_PATCHES = 5.0;
  const float EDGE_WIDTH = 0.7;  // of the haze that a heightmap ends in
  Environment around = environment();
  vec3 seen = position - e_eye;
  float distance = length(seen);
  vec3 ray = seen / distance;
  vec2 heights = vec2(e_eyeHeight, position.z) - max(e_sea, e_relief.x);
  float haze = meanDensity(heights.x / HAZE_HEIGHT, heights.y / HAZE_HEIGHT);
  float patches = weatherAt(MIST_PATCHES * weatherUv(position.xy), 1.0).b;
  heights /= MIST_HEIGHT * max(e_relief.y - e_relief.x, 0.01) * (0.3 + 1.6 * patches);
  float mist = MIST_DENSITY * u_mist * u_mist * meanDensity(heights.x, heights.y);

  vec2 toEnd = e_landEnds - abs(position.xy + e_anchor);
  float edge = min(EDGE_WIDTH, 0.25 * e_landEnds.y);
  float shown = ramp(e_far, 0.55 * e_far, length(seen.xy)) * ramp(0.0, edge, min(toEnd.x, toEnd.y));
  vec3 transmittance = shown * exp(-distance * (haze * around.extinction + mist));
  // A long path glows like the sky behind it, so that far land fades into that.
  float deep = 1.0 - transmittance.g;
  vec3 glow = tableLight(ray, skyRow(ray.z) * deep * deep);
  // Mist close by lies in the land's shade, and has the colour of the whole sky.
  float shaded = shown * mist / (mist + haze * around.extinction.g + 1e-6) /
      (1.4 + 0.01 * distance * distance);
  vec3 inscatter = (1.0 - transmittance) * mix(glow, around.mistLight, shaded);
  return AerialPerspective(transmittance, inscatter);
}
