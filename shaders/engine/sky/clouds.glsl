// Where the layer of cloud is, and the shadow that it casts.
#include "sky.glsl"

// From `cloudBase` 1.5 up, the layer stays well above both the land and the eye.
float cloudBase() {
  const float OVERHEAD = 0.9;  // world units
  float base = mix(e_relief.x, e_relief.y, u_cloudBase);
  return mix(base, max(base, max(e_relief.y, e_eyeHeight) + OVERHEAD), ramp(1.0, 1.5, u_cloudBase));
}

// In world units, for sheets, cumulus and storm cloud.
float cloudDepth() { return 0.35 * pow(13.0, u_cloudKind); }

// How far inside a cloud's side a cover of 1 lies, in world units.
float cloudWidth() { return max(0.3 + 0.33 * cloudDepth(), 0.6); }

// Towering clouds are fewer and wider, and those among the land are smaller.
vec4 cloudWeather(vec2 position, float blur) {
  vec4 weather = weatherAt(weatherUv(position) * (u_cloudBase < 1.0 ? 2.0 : 1.0), blur);
  weather.r = mix(weather.r, weather.a, 0.6 * ramp(0.5, 1.0, u_cloudKind));
  return weather;
}

// Negative in the clear, and 1 under the tallest clouds.
float cloudCover(float weather) {
  const float CLEAR_SKY = 0.83, OVERCAST = 0.08;  // the weather at which clouds begin, in each
  float cloudiness = environment().cloudiness,
        edge = mix(CLEAR_SKY, OVERCAST, pow(cloudiness, 0.55));
  return (weather - edge) * 2.8 - saturated(1.0 - 20.0 * cloudiness);
}

// The share of the sunlight that the clouds let through to a point.
float cloudShadow(vec3 position) {
  const float DARKEST = 0.82;
  // A low sun shines in under the clouds, and its shadows would race over the land.
  float base = min(cloudBase(), e_relief.y + 0.9), above = base + 0.3 * cloudDepth() - position.z;
  vec2 overhead = position.xy + max(above, 0.0) / max(e_toSun.z, 0.15) * e_toSun.xy;
  float overcast = environment().cloudiness * environment().cloudiness;
  float strength = DARKEST * u_shadows * mix(ramp(0.03, 0.25, e_toSun.z), 1.0, overcast);
  return 1.0 - strength * ramp(-0.4, 0.1, above / cloudDepth()) *
                   ramp(0.12, 0.28, cloudWidth() * cloudCover(cloudWeather(overhead, 0.0).r));
}
