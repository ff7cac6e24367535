// The vista's Environment, worked out anew at each pixel, from few directions.
#include "../sky/daylight.glsl"
#include "../sky/environment.glsl"
#include "../sky/tables-computed.glsl"
#include "land.glsl"

void findEnvironment() {
  e_meteredBearing = heading;
  e_environment = texelsOf(daylight(2 + zero()));
}
