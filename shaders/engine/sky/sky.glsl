// The vista's sky, and where its weather is.
#include "../../api/environment.glsl"
#include "../water/sea-height.glsl"
#include "night.glsl"
#include "sky-table.glsl"
#include "tables.glsl"

uniform vec4 e_toWeather;   // uv = position * xy + zw
uniform float e_far;        // the distance at which the land has faded into the air
uniform float e_eyeHeight;  // of the real eye, even in a reflection
uniform vec2 e_landEnds;    // how far a heightmap reaches each way from the world's origin

vec2 weatherUv(vec2 position) { return position * e_toWeather.xy + e_toWeather.zw; }

vec3 skyLight(vec3 ray) {
  Environment around = environment();
  float air = saturated(1000.0 * around.gas.b + step(u_air, 0.0));
  return around.exposure * (skyTableScale() * skyAt(skyUv(ray)) + air * nightSky(ray));
}

// How far along a ray the air begins: at the eye, or for a mirrored one at the water.
float airStart(vec3 ray) { return max(e_sea - e_eye.z, 0.0) / max(ray.z, 1e-4); }
