// The land as the views ask for it, worked out anew each time. Positions are from e_anchor.
#include "../ground/layers.glsl"
#include "light.glsl"
#include "motion.glsl"

vec2 landRelief() { return ground(Site(vec2(0.0), float(zero()))).relief; }

float landHeight(vec2 position, float spacing) {
  return sane(ground(Site(position + e_anchor, spacing)).height);
}

// The ground at four points around a place gives its mean height and slope.
Surface landSurface(vec2 position, float spacing) {
  const float OFFSET = 0.6;  // of each point, in spacings
  vec2 slope = vec2(0.0);
  vec4 mean = vec4(0.0), water = vec4(0.0);
  float first = 0.0;
  for (int corner = zero(); corner < 4; corner++) {
    vec2 way = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
    Ground g = ground(Site(position + e_anchor + OFFSET * spacing * way, spacing));
    g.height = sane(g.height);
    mean += 0.25 * vec4(g.ridge, g.cavity, g.tint, g.height);
    water += 0.25 * vec4(waterDepth(g), g.flow, shownMask);
    if (corner == 0) first = g.height;
    slope += way * (g.height - first) / (4.0 * OFFSET * spacing);
  }
  Surface s = surfaceOf(position + e_anchor, spacing, mean.w, e_relief, slope,
                        clamp(mean.xyz, -1.0, 1.0), e_toSun);
  return withWater(flooded(s), water);
}

// The map's shadows would cost too much.
vec2 landLight(vec3 point, float spacing) {
#ifdef SEEN_IN_PERSPECTIVE
  return lightAt(point, spacing);
#else
  return vec2(1.0);
#endif
}
