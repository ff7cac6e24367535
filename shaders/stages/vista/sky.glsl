// The sky and the sun's disc, behind the clouds.
#include "../../lib/air.glsl"

uniform sampler2D t_clouds;
uniform vec4 e_toClouds;  // uv = gl_FragCoord * xy + zw
uniform vec3 e_sunlight;
out vec4 o_light;

void main() {
  const float SUN_RADIUS = 0.007, SUN_BRIGHTNESS = 40.0, AUREOLE = 0.02;  // angles in radians
  vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
  float fromSun = distance(ray, e_toSun), near = AUREOLE / (AUREOLE + fromSun);
  // Water draws the sun's own reflection, as glitter.
  float disc = e_up.z > 0.0 ? saturated(0.5 + (SUN_RADIUS - fromSun) / pixelAngle()) : 0.0;
  float aureole = 2.0 * near * near * near * saturated(100.0 * e_extinction.g) * ramp(0.0, 0.02,
      ray.z);
  vec4 clouds = textureLod(t_clouds, gl_FragCoord.xy * e_toClouds.xy + e_toClouds.zw, 0.0);
  vec3 sun = e_sunlight * (SUN_BRIGHTNESS * disc * pow(1.0 - saturated(clouds.a), 4.0) + aureole);
  o_light = vec4((skyLight(ray) + sun) * (1.0 - clouds.a) + clouds.rgb, 1.0);
}
