#include "../../lib/air-in-place.glsl"
#include "../../lib/daylight.glsl"

vec3[7] landDaylight() { return daylight(2 + zero()); }
