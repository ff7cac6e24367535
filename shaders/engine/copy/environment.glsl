// The vista's Environment, worked out anew at each pixel, from few directions.
#include "../sky/daylight.glsl"
#include "../sky/tables-computed.glsl"
#include "land.glsl"
#include "set-environment.glsl"

void findEnvironment() {
  e_meteredBearing = heading;
  setEnvironment(texelsOf(daylight(2 + zero())));
}
