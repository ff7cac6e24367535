// The vista's Environment. It is worked out once, into a row of texels, which every pass then gets
// as a uniform. Only this file knows which value is in which texel.
#include "../../api/environment.glsl"
#include "../camera.glsl"

const int ENVIRONMENT_TEXELS = 6;
// They are no array, which a software renderer would read more slowly.
uniform vec4 e_environment0;
uniform vec4 e_environment1;
uniform vec4 e_environment2;
uniform vec4 e_environment3;
uniform vec4 e_environment4;
uniform vec4 e_environment5;

vec4[ENVIRONMENT_TEXELS] texelsOf(Environment around) {
  return vec4[ENVIRONMENT_TEXELS](
      vec4(around.sunlight, around.exposure), vec4(around.skylight, around.cloudiness),
      vec4(around.summitSunlight, 0.0), vec4(around.cirrusSunlight, 0.0), vec4(around.gas, 0.0),
      vec4(around.dust, 0.0));
}

Environment environment() {
  return Environment(e_toSun, e_environment0.rgb, e_environment1.rgb, e_environment2.rgb,
                     e_environment3.rgb, e_environment4.rgb, e_environment5.rgb,
                     e_environment0.a, e_environment1.a);
}
