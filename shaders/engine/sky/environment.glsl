// The vista's Environment. It is worked out once, into a row of texels, which every pass then gets
// as a uniform. Only this file knows which value is in which texel.
#include "../../api/environment.glsl"
#include "../camera.glsl"

const int ENVIRONMENT_TEXELS = 6;
uniform vec4 e_environment[ENVIRONMENT_TEXELS];

vec4[ENVIRONMENT_TEXELS] texelsOf(Environment around) {
  return vec4[ENVIRONMENT_TEXELS](
      vec4(around.sunlight, around.exposure), vec4(around.skylight, around.cloudiness),
      vec4(around.summitSunlight, 0.0), vec4(around.cirrusSunlight, 0.0), vec4(around.gas, 0.0),
      vec4(around.dust, 0.0));
}

Environment environment() {
  return Environment(e_toSun, e_environment[0].rgb, e_environment[1].rgb, e_environment[2].rgb,
                     e_environment[3].rgb, e_environment[4].rgb, e_environment[5].rgb,
                     e_environment[0].a, e_environment[1].a);
}
