// Works out the vista's Environment, into a row of texels. Any past its end repeat the last.
#include "daylight.glsl"
#include "environment.glsl"
#include "tables-baked.glsl"

out vec4 o_texel;

void main() {
  const int SKY_DIRECTIONS = 6;  // along each side of a square of them
  vec4 texels[ENVIRONMENT_TEXELS] = texelsOf(daylight(SKY_DIRECTIONS));
  o_texel = texels[min(int(gl_FragCoord.x), ENVIRONMENT_TEXELS - 1)];
}
