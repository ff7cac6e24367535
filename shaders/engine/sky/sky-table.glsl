// The layout of the sky's table. Columns turn away from the sun. Rows climb from the horizon to the
// zenith; those under the horizon's run down to the glow of a short path through the air.
#include "../../api/noise.glsl"

const float HORIZON_ROW = 0.25;

// For the cosine of the bearing from the sun's, and the sine of the elevation.
float skyColumn(float toward) { return sqrt(saturated(0.5 - 0.5 * toward)); }
float skyRow(float rise) { return mix(HORIZON_ROW, 1.0, sqrt(max(rise, 0.0))); }

// The direction of a place in the table, with the sun in the north.
vec3 skyDirection(vec2 uv) {
  float toward = 1.0 - 2.0 * uv.x * uv.x;
  float root = max(uv.y - HORIZON_ROW, 0.0) / (1.0 - HORIZON_ROW), rise = root * root;
  return vec3(sqrt(1.0 - rise * rise) * vec2(sqrt(1.0 - toward * toward), toward), rise);
}
