// Limits a filter to part of the land. The controls are those of mask-controls.glsl, in order.
#include "../../api/ground.glsl"

struct Mask {
  vec2 height;
  vec2 slope;
  float patches;
  float size;
  bool painted;
  float softness;
  bool invert;
};

// A band that reaches an end of its range is open there.
float within(vec2 band, float value, float top, float edge) {
  band = vec2(min(band.x, band.y), max(band.x, band.y));
  return (band.x > 0.0 ? ramp(-edge, edge, value - band.x) : 1.0) *
         (band.y < top ? ramp(-edge, edge, band.y - value) : 1.0);
}

// How far a filter acts on the ground that it is given.
float shareUnder(Mask mask, Site at, Ground g) {
  float share = within(mask.height, levelOf(g), 1.0, 0.15 * mask.softness) *
                within(mask.slope, degrees(atan(length(g.slope))), 90.0, 12.0 * mask.softness);
  vec2 point = at.position / (2.0 * mask.size);
  float blots = noise(point, vec2(31.3, 17.6)).x + 0.3 * noise(OCTAVE * point, vec2(3.1, 9.7)).x;
  // Its values are nearly logistic, so this makes them even from 0 to 1.
  float rank = 1.0 / (1.0 + exp(-8.8 * blots)), edge = 0.4 * mask.softness;
  // The limit overshoots at both ends, so that none and all are exact.
  float limit = mask.patches + edge * (pow(mask.patches, 8.0) - pow(1.0 - mask.patches, 8.0));
  share *= ramp(-edge, edge, limit - rank);
  if (mask.painted)
    share *= ramp(0.5 - 0.48 * mask.softness, 0.5 + 0.48 * mask.softness, stencil.x);
  return mask.invert ? 1.0 - share : share;
}

// What is the same everywhere comes from `after`. Its water dries up before its bed has filled.
Ground mixed(Ground before, Ground after, float share) {
  Ground g = after;
  g.height = mix(before.height, after.height, share);
  g.slope = mix(before.slope, after.slope, share);
  g.wear = mix(before.wear, after.wear, share);
  g.rest = mix(before.rest, after.rest, share);
  g.ridge = mix(before.ridge, after.ridge, share);
  g.cavity = mix(before.cavity, after.cavity, share);
  g.tint = mix(before.tint, after.tint, share);
  g.water = g.height + mix(waterDepth(before), waterDepth(after), share);
  g.flow = mix(before.flow, after.flow, share);
  return g;
}
