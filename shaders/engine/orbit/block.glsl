// The orbit view's block, its cut sides and its backdrop.
#include "../shading/shade.glsl"
#include "../water/sea.glsl"
#include "space.glsl"

// Surface.distance: 0 to 1 from the block's front to its back.
float blockDistance(vec2 point, vec3 ray) {
  const float DIAGONAL = 1.3;
  return saturated(0.5 + dot(point, normalize(e_forward.xy)) / DIAGONAL) * length(ray.xy);
}

// The albedo of a cut side, `depth` under the ground: folded beds of rock, under a skin of soil.
// `pixel` is the width of one in block space.
vec3 cutRock(vec3 point, float depth, float pixel) {
  const float BEDS = 62.0;  // to a width of the block
  const vec3 DARK_BED = vec3(0.065, 0.06, 0.062), PALE_BED = vec3(0.27, 0.225, 0.18);
  const vec3 RUST = vec3(0.035, 0.0, -0.035), TOPSOIL = vec3(0.05, 0.036, 0.027);
  vec2 where = point.xy + e_middle / u_scale;
  vec2 face = vec2(where.x + where.y, point.z);
  float grit =
      noise(260.0 * face).x * resolved(1.0 / 200.0, pixel) + noise(vec2(45.0, 90.0) * face).x;
  float fold = 0.07 * noise(2.1 * where).x + 0.008 * noise(13.0 * where).x + 0.002 * grit;
  float bed = BEDS * (point.z + fold);
  bed += 1.3 * noise(vec2(0.4 * bed, 0.5)).x;  // of uneven thickness
  float edge = ramp(0.0, 0.08 + 90.0 * pixel, fract(bed));
  vec2 kind =
      mix(randomVector(ivec2(floor(bed) - 1.0, 9)), randomVector(ivec2(floor(bed), 9)), edge);
  vec3 dark = mix(DARK_BED, 0.06 * hueOf(LOWLAND), 0.15);
  vec3 pale = mix(PALE_BED + kind.y * RUST, 0.24 * hueOf(ROCK), 0.4);
  vec3 rock = mix(dark, pale, 0.5 + 0.4 * kind.x) * (0.85 + 0.25 * fract(bed) * edge + 0.35 * grit);
  return mix(TOPSOIL, rock, ramp(0.002, 0.007, depth + 0.003 * grit));
}

// The light from a point of a cut side, in block space. `groundHeight` is in world units.
vec3 cutSide(vec3 point, vec3 normal, float pixel, float groundHeight) {
  const vec3 SHALLOW_WATER = vec3(0.025, 0.17, 0.24), DEEP_WATER = vec3(0.008, 0.04, 0.1);
  float depth = groundHeight / u_scale - point.z;
  vec3 water = mix(SHALLOW_WATER, DEEP_WATER, ramp(0.0, 0.05, seaHeight() / u_scale - point.z));
  float light = 0.5 + 0.12 * normal.x + max(dot(normal, e_toSun), 0.0);
  light *= 0.6 + 0.4 * ramp(0.0, 0.1, point.z - e_blockBase);
  return light * lookGain() *
         mix(water, cutRock(point, depth, pixel), ramp(-0.5 * pixel, 0.5 * pixel, depth));
}

// The look's sky, with its horizon kept in the picture, and the soft shadow that seats the block on
// it. `screen` is in image heights from the middle.
vec3 backdropBehind(vec3 ray, vec2 screen) {
  const float SHADOW = 0.45;  // the share of the light that each of the two takes
  vec3 level =
      normalize(vec3(normalize(e_forward.xy) + screen.x * e_right.xy, 0.7 * screen.y + 0.02));
  vec3 colour = backdrop(level, e_toSun), eye = inBlockSpace(e_eye);
  if (ray.z >= 0.0) return lookGain() * unfilmic(colour);
  vec2 onFloor = eye.xy + ray.xy * (e_blockBase - eye.z) / ray.z;
  float contact = exp(-40.0 * length(max(abs(onFloor) - 0.5, 0.0)));
  float thrown = ramp(0.22, 0.0, length(max(abs(onFloor + 0.09 * e_toSun.xy) - 0.44, 0.0)));
  return lookGain() * unfilmic(colour * (1.0 - SHADOW * contact) * (1.0 - SHADOW * thrown));
}
