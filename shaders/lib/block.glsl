// The orbit view's block, which runs from -0.5 to 0.5.
#include "sea.glsl"

uniform vec2 e_span;  // the block's base, and a height above all its ground

vec3 blockEye() { return (e_eye - vec3(e_middle - e_anchor, 0.0)) / u_scale; }

// Where a ray enters the block's box, on each axis, and in w where it leaves. `rim` widens the box.
vec4 throughBox(vec3 start, vec3 ray, float rim) {
  vec3 perUnit = 1.0 / mix(ray, vec3(1e-8), lessThan(abs(ray), vec3(1e-8)));
  float top = max(e_span.y, seaHeight() / u_scale + 0.001);
  vec3 toLow = (vec3(-0.5, -0.5, e_span.x) - rim - start) * perUnit;
  vec3 toHigh = (vec3(0.5, 0.5, top) + rim - start) * perUnit;
  vec3 leave = max(toLow, toHigh);
  return vec4(min(toLow, toHigh), min(min(leave.x, leave.y), leave.z));
}

vec4 throughBox(vec3 start, vec3 ray) { return throughBox(start, ray, 0.0); }

// 0 to 1 from the block's front to its back.
float blockDistance(vec2 point, vec3 ray) {
  return saturated(0.5 + dot(point, normalize(e_forward.xy)) / 1.3) * length(ray.xy);
}

// The outward normal of the side by which a ray enters.
vec3 sideOf(vec4 box, vec3 ray) {
  return box.x > box.y ? vec3(-sign(ray.x), 0.0, 0.0) : vec3(0.0, -sign(ray.y), 0.0);
}

// A cut side: beds of rock that fold gently, under a skin of soil, or water above the ground.
vec3 cutSide(vec3 point, vec3 normal, float pixel, float groundHeight) {
  float depth = groundHeight / u_scale - point.z;
  vec2 where = point.xy + e_middle / u_scale;
  vec2 face = vec2(where.x + where.y, point.z);
  float grit =
      noise(260.0 * face).x * resolved(1.0 / 200.0, pixel) + noise(vec2(45.0, 90.0) * face).x;
  float bed =
      62.0 * (point.z + 0.07 * noise(2.1 * where).x + 0.008 * noise(13.0 * where).x + 0.002 * grit);
  bed += 1.3 * noise(vec2(0.4 * bed, 0.5)).x;  // of uneven thickness
  float edge = ramp(0.0, 0.08 + 90.0 * pixel, fract(bed));
  vec2 kind =
      mix(randomVector(ivec2(floor(bed) - 1.0, 9)), randomVector(ivec2(floor(bed), 9)), edge);
  vec3 dark = mix(vec3(0.065, 0.06, 0.062), 0.06 * hueOf(LOWLAND), 0.15);
  vec3 pale =
      mix(vec3(0.27, 0.225, 0.18) + 0.035 * kind.y * vec3(1.0, 0.0, -1.0), 0.24 * hueOf(ROCK), 0.4);
  vec3 rock = mix(dark, pale, 0.5 + 0.4 * kind.x) * (0.85 + 0.25 * fract(bed) * edge + 0.35 * grit);
  rock = mix(vec3(0.05, 0.036, 0.027), rock, ramp(0.002, 0.007, depth + 0.003 * grit));
  vec3 water = mix(vec3(0.025, 0.17, 0.24), vec3(0.008, 0.04, 0.1),
                   ramp(0.0, 0.05, seaHeight() / u_scale - point.z));
  float light = 0.5 + 0.12 * normal.x + 1.0 * max(dot(normal, e_toSun), 0.0);
  light *= 0.6 + 0.4 * ramp(0.0, 0.1, point.z - e_span.x);
  return light * mix(water, rock, ramp(-0.5 * pixel, 0.5 * pixel, depth));
}

// The sky, its horizon kept in the picture, and the soft shadow that seats the block on it.
vec3 surroundings(vec3 ray, vec2 screen) {
  vec3 level =
      normalize(vec3(normalize(e_forward.xy) + screen.x * e_right.xy, 0.7 * screen.y + 0.02));
  vec3 colour = backdrop(level, e_toSun);
  if (ray.z >= 0.0) return unfilmic(colour);
  vec2 floorPoint = blockEye().xy + ray.xy * (e_span.x - blockEye().z) / ray.z;
  float contact = length(max(abs(floorPoint) - 0.5, 0.0));
  float thrown = length(max(abs(floorPoint + 0.09 * e_toSun.xy) - 0.44, 0.0));
  colour *= (1.0 - 0.45 * exp(-contact * 40.0)) * (1.0 - 0.45 * ramp(0.22, 0.0, thrown));
  return unfilmic(colour);
}
