// The vista's Environment, from the texels that the page has baked.
#include "../copy/land.glsl"
#include "../copy/set-environment.glsl"
#include "../sky/tables-baked.glsl"

uniform sampler2D t_environment;

void findEnvironment() {
  vec4 texels[ENVIRONMENT_TEXELS];
  for (int index = 0; index < ENVIRONMENT_TEXELS; index++)
    texels[index] = texelFetch(t_environment, ivec2(index, 0), 0);
  setEnvironment(texels);
}
