// Copied source and the page set the Environment for themselves, since it is no uniform there.
#include "../sky/environment.glsl"

void setEnvironment(vec4 texels[ENVIRONMENT_TEXELS]) {
  e_environment0 = texels[0];
  e_environment1 = texels[1];
  e_environment2 = texels[2];
  e_environment3 = texels[3];
  e_environment4 = texels[4];
  e_environment5 = texels[5];
}
