// The vista's Environment, from the texels that the page has baked.
#include "../copy/land.glsl"
#include "../sky/environment.glsl"
#include "../sky/tables-baked.glsl"

uniform sampler2D t_environment;

void findEnvironment() {
  for (int index = 0; index < ENVIRONMENT_TEXELS; index++)
    e_environment[index] = texelFetch(t_environment, ivec2(index, 0), 0);
}
