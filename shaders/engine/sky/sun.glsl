// The sky and the sun's disc, behind clouds that hide a share of them in their alpha.
#include "aerial-perspective.glsl"

vec3 skyBehind(vec4 clouds, vec3 ray, bool mirrored) {
  const float SUN_RADIUS = 0.007, SUN_BRIGHTNESS = 40.0, AUREOLE = 0.02;  // angles in radians
  float fromSun = distance(ray, e_toSun), near = AUREOLE / (AUREOLE + fromSun);
  // Water draws the sun's own reflection, as glitter.
  float disc = mirrored ? 0.0 : saturated(0.5 + (SUN_RADIUS - fromSun) / pixelAngle());
  Environment around = environment();
  float dust = saturated(100.0 * around.extinction.g);
  float aureole = 2.0 * near * near * near * dust * ramp(0.0, 0.02, ray.z);
  float unclouded = pow(1.0 - saturated(clouds.a), 4.0);
  vec3 sun = around.sunlight * (SUN_BRIGHTNESS * disc * unclouded + aureole);
  return (skyLight(ray) + sun) * (1.0 - clouds.a) + clouds.rgb;
}
