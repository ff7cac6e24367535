// Lights a point of a tree, be it on a card or in a picture.
//
// After Eric Bruneton and Fabrice Neyret, "Real-time Realistic Rendering and Lighting of Forests"
// (2012): a crown is shaded as a whole, darkens downward, and glows with the sun behind the eye.
#define VARYING in
#include "../../perspective/surface.glsl"
#include "tree.glsl"

// `ruffle` is the leaf's own normal, or 0. `open` is the share of the sky that the crown lets in.
vec3 crownLight(vec3 position, vec3 ruffle, float open, Plant plant) {
  vec3 inCrown = (position - v_middle) / v_tree.zzw;
  bool isCard = dot(ruffle, ruffle) > 0.0;
  bool conical = plant.kind == SPRUCE || plant.kind == LARCH;
  vec3 outward = normalize(conical ? vec3(inCrown.xy / (0.55 - 0.45 * min(inCrown.z, 1.0)), 0.4)
                                   : inCrown + vec3(0.0, 0.0, plant.kind == SHRUB ? 0.8 : -0.05));
  Surface s = surfaceOf(position.xy + e_anchor, 0.0, position.z, e_relief, vec2(0.0), vec3(0.0),
                        e_toSun);
  s.depth = distance(position, e_eye);
  s.toEye = (e_eye - position) / s.depth;
  s.distance = viewDistance(position.xy, s.toEye);
  // Light comes through a leaf too, so it is lit as if it were turned partly toward the sun.
  float behind = saturated(-dot(s.toEye, e_toSun)), leaf = 1.0 - plant.wood;
  s.normal = normalize(leaf * (0.55 * outward + (0.12 + 0.6 * behind * behind) * e_toSun) +
                       mix(1.0, 0.8, leaf) * ruffle + vec3(0.0, 0.0, 0.01 + 0.25 * leaf) +
                       0.1 * plant.wood * s.toEye);

  float height = plant.kind == SHRUB ? 0.75 + 0.25 * inCrown.z : 0.5 + 0.5 * inCrown.z;
  s.skylight = open * mix(0.4, 1.0, saturated(height));
  // Beyond the maps of shadows, the shade of its own crown and of its neighbours is guessed.
  vec2 mapped = plantShadow(position + (isCard ? 0.0 : 0.3 * v_tree.z) * e_toSun);
  float ownShade = ramp(-0.55, 0.3, dot(outward, e_toSun) + 0.8 * (open - 0.6));
  float clear = ramp(0.15 - 1.2 * e_toSun.z, 0.9 - 0.6 * e_toSun.z, height + 0.15 * plant.variety);
  float guessed = mix(ownShade * clear, mix(ownShade, 1.0, isCard ? 0.9 : 0.4), mapped.y);
  // A picture's texel holds the shadows between its leaves too, which hide when the sun is behind
  // the eye.
  float between = 0.8 * open * mix(1.0, open, saturated(0.3 + distance(s.toEye, e_toSun)));
  float hidden = isCard ? mix(between, sqrt(open), mapped.y) : between;
  s.sunlight = guessed * hidden * v_shadow.z;
#ifdef SHADOWS
  float overShadow = ramp(v_shadow.x - 0.006, v_shadow.y + 0.002, position.z);
  s.sunlight *= mix(1.0, mapped.x * overShadow, u_shadows);
#endif
  return finite(lookGain() * foliageLight(s, plant));
}
