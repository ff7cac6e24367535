// The sky and the sun's disc, behind clouds that hide a share of them in their alpha.
#include "air.glsl"

vec3 skyBehind(vec4 clouds, vec3 ray, bool mirrored) {
  const float SUN_RADIUS = 0.007, SUN_BRIGHTNESS = 40.0, AUREOLE = 0.02;  // angles in radians
  float fromSun = distance(ray, e_toSun), near = AUREOLE / (AUREOLE + fromSun);
  // Water draws the sun's own reflection, as glitter.
  float disc = mirrored ? 0.0 : saturated(0.5 + (SUN_RADIUS - fromSun) / pixelAngle());
  float aureole =
      2.0 * near * near * near * saturated(100.0 * e_extinction.g) * ramp(0.0, 0.02, ray.z);
  vec3 sun = e_sunlight * (SUN_BRIGHTNESS * disc * pow(1.0 - saturated(clouds.a), 4.0) + aureole);
  return (skyLight(ray) + sun) * (1.0 - clouds.a) + clouds.rgb;
}
