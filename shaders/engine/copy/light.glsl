// Shadows, and how open the ground is to the sky.
#include "land.glsl"

// The share of the sun's light at a point, and of the sky's. One loop asks for all the heights,
// since each call of the land makes a shader slower to compile.
vec2 lightAt(vec3 point, float spacing) {
  const int SUN_STEPS = 24, SKY_WAYS = 4, SKY_STEPS = IN_VISTA ? 3 : 0;
  const float SUN_RADIUS = IN_VISTA ? 0.009 : 0.04;  // radians; wider than the real one
  const float SKY_RADIUS = 0.5;                       // world units
  float nearest = 2.0 * spacing;
  float furthest = max(IN_VISTA ? 16.0 : (IN_PERSPECTIVE ? 0.5 : 0.25) * u_scale, 4.0 * nearest);
  float steepest = -1.0, horizon = 0.0, open = 0.0;
  int first = u_shadows > 0.0 ? zero() : SUN_STEPS;
  for (int index = first; index < SUN_STEPS + SKY_WAYS * SKY_STEPS; index++) {
    bool toSun = index < SUN_STEPS;
    float count = toSun ? float(index) + 0.5 : float(index - SUN_STEPS) + 0.5;
    float share = toSun ? count / float(SUN_STEPS) : fract(count / 3.0);
    float away = nearest * pow((toSun ? furthest : SKY_RADIUS + nearest) / nearest, share);
    vec2 way = toSun ? normalize(e_toSun.xy) : turn(floor(count / 3.0) / float(SKY_WAYS) + 0.1);
    vec2 there = point.xy + away * way;
    float rise = (landHeight(there, max(spacing, 0.03 * away)) - point.z - 0.5 * spacing) / away;
    vec2 fromMiddle = abs(there + e_anchor - e_middle);
    bool offBlock = IN_PERSPECTIVE && !IN_VISTA && max(fromMiddle.x, fromMiddle.y) > 0.5 * u_scale;
    if (toSun && !offBlock) steepest = max(steepest, rise);
    if (toSun) continue;
    horizon = max(share < 0.3 ? 0.0 : horizon, rise);
    if (share > 0.7) open += 1.0 / (1.0 + horizon * horizon) / float(SKY_WAYS);
  }
  return vec2(ramp(SUN_RADIUS, -SUN_RADIUS, atan(steepest) - asin(e_toSun.z)), open);
}
