// Rays through the land, and the camera that sends them.
#include "../perspective/tone-map.glsl"
#include "../water/ripples.glsl"
#include "land.glsl"

// Angles are in turns, and `field` is the picture's height at a depth of 1.
void aimCamera(float bearing, float tilt, float field, vec2 size) {
  vec2 ahead = turn(bearing).yx, lean = turn(tilt);
  e_forward = vec3(ahead * lean.x, lean.y);
  e_right = field * vec3(ahead.y, -ahead.x, 0.0);
  e_up = cross(e_right, e_forward);
  e_rows = size.y;
  e_fromMiddle = -0.5 * size;
  e_sampling = vec3(0.0);
  e_clock = vec2(fract(CLOCK_SPEED * travel / CLOCK_PERIOD), CLOCK_PERIOD);
}

// How far apart the land is sampled at a distance. With one ray to a pixel, the vista's would alias
// at one pixel. Floats hold no finer land than the least.
float spacingAt(float distance) {
  return max((IN_VISTA ? 2.5 : 1.0) * distance * pixelAngle(), 1.0 / 4096.0);
}

// Where a ray from e_eye meets the ground or the sea between two distances; -1 if it does not.
// `firstHeight` is that of the ground where it starts.
float march(vec3 ray, float from, float to, out float firstHeight) {
  const int STEPS = 220, REFINEMENTS = 3;
  const float STEEPEST = 1.5, COARSENESS = IN_VISTA ? 1.0 : 1.5;  // a slope; a factor on spacing
  const float LEAST_STRIDE = IN_VISTA ? 0.004 : 0.0005;  // of the distance, at the first step
  float toSea = ray.z < 0.0 ? (seaHeight() - e_eye.z) / ray.z : 1e9;
  float last = min(to, max(toSea, from)), along = from;
  float pace = 1.0 / max(STEEPEST * length(ray.xy) - ray.z, 0.5);
  vec2 above = vec2(from, 1e-9), below = vec2(-1.0);  // a distance, and the gap there
  int refined = 0;
  for (int count = zero(); count < STEPS && refined < REFINEMENTS; count++) {
    vec3 point = e_eye + ray * along;
    float height = landHeight(point.xy, COARSENESS * spacingAt(along)), gap = point.z - height;
    if (count == 0) firstHeight = height;
    if (gap < 0.0) below = vec2(along, gap);
    else above = vec2(along, gap);
    if (below.x >= 0.0) {
      along = mix(above.x, below.x, above.y / (above.y - below.y));
      refined++;
    } else if (along >= last) {
      return toSea <= to ? last : -1.0;
    } else {
      // Strides grow along a grazing ray, so that it always arrives.
      float least = along * LEAST_STRIDE * (1.0 + 0.08 * float(count));
      along = min(along + max(gap * pace, least), last);
    }
  }
  return below.x >= 0.0 || ray.z < 0.0 ? along : -1.0;
}
