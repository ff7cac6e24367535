// Puts the air and the clouds in front of all that has been drawn, and the sky where nothing has.
#include "air-shadows.glsl"
#include "heavens.glsl"

uniform sampler2D t_light;
uniform sampler2D t_clouds;
uniform sampler2D t_cloudDistances;
uniform vec4 e_toClouds;  // uv = gl_FragCoord * xy + zw
out vec4 o_light;

#ifdef QUICK
const vec2 AIR_STEPS = vec2(1.0);
#else
const vec2 AIR_STEPS = vec2(4.0, 16.0);  // in clear air, and in mist, whose sunbeams need more
#endif

void main() {
  vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
  float distance = distanceTo(texelFetch(t_buffer, ivec2(gl_FragCoord.xy), 0).r, ray);
  bool isSky = distance >= NO_GROUND;
  float steps = AIR_STEPS.x + floor((AIR_STEPS.y - AIR_STEPS.x) * saturated(2.5 * u_mist));
  AerialPerspective air =
      airAlong(ray, isSky ? BEAMS_REACH : distance, steps, sampleShare(gl_FragCoord.xy));
  vec3 sky = skyLight(ray);
  vec3 light = shadedSky(sky, air) + heavensAlong(ray, e_up.z < 0.0);
  if (!isSky) {
    vec3 ground = texelFetch(t_light, ivec2(gl_FragCoord.xy), 0).rgb;
    light = mix(ground * air.transmittance + air.inscatter, sky,
                fadedShare(e_eye + ray * distance, air.transmittance));
  }

  vec2 uv = gl_FragCoord.xy * e_toClouds.xy + e_toClouds.zw;
  vec4 clouds = textureLod(t_clouds, uv, 0.0);
  // A coarse texel may hold cloud that lies behind this pixel's ground.
  float toClouds = textureLod(t_cloudDistances, uv, 0.0).r / max(clouds.a, 1e-4);
  clouds *= ramp(0.7, 0.95, distance / (toClouds + 1e-6));
  // Even thin cloud hides the discs of the sun and the moon, which are far brighter than white.
  light = mix(min(light, 3.0), light, pow(1.0 - saturated(clouds.a), 6.0));
  o_light = vec4(light * (1.0 - clouds.a) + clouds.rgb, 1.0);
}
