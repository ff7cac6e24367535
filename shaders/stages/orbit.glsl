// The land as a block, by marching rays through the cache. The block runs from -0.5 to 0.5.
#include "../lib/field.glsl"

uniform vec3 e_eye;
uniform vec3 e_forward;
uniform vec3 e_right;
uniform vec3 e_up;
uniform vec2 e_span;  // the block's base, and a height above all its ground
uniform float e_steepest;  // the usual steepest slope
uniform float e_crag;      // how far a knife-edge may rise above it

float topAt(vec2 point) { return max(heightAt(point * u_scale), seaHeight()) / u_scale; }

// Returns the distance at which a ray that is `gap` above the ground at `from` meets it.
float march(vec3 ray, float from, float to, float gap, float pixelAngle) {
  // Slopes are taken to be under e_steepest, and under 5 on a crag. Steeper ground can be stepped
  // into, and is then found by the search below, but a thin fin of it can be missed.
  vec2 pace = 1.0 / max(vec2(e_steepest, 5.0) * length(ray.xy) - ray.z, 0.5);
  float next = from, nextGap = gap;
  for (int count = 0; count < 400 && nextGap > 0.0 && next < to; count++) {
    from = next;
    gap = nextGap;
    // Strides grow along a grazing ray, so that it always arrives.
    float least = max(from * pixelAngle, 0.0003) * (1.0 + float(count) * 0.04);
    next = min(from + max(max((gap - e_crag) * pace.x, gap * pace.y), least), to);
    vec3 point = e_eye + ray * next;
    nextGap = point.z - topAt(point.xy);
  }
  if (nextGap > 0.0) return -1.0;
  for (int count = 0; count < 2; count++) {
    float middle = mix(from, next, gap / (gap - nextGap));
    vec3 point = e_eye + ray * middle;
    float middleGap = point.z - topAt(point.xy);
    if (middleGap > 0.0) {
      from = middle;
      gap = middleGap;
    } else {
      next = middle;
      nextGap = middleGap;
    }
  }
  return mix(from, next, gap / max(gap - nextGap, 1e-12));
}

// A cut side: beds of rock that fold gently, under a skin of soil, or water above the ground.
vec3 cutSide(vec3 point, vec3 normal, float pixel) {
  float depth = heightAt(point.xy * u_scale) / u_scale - point.z;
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
  vec2 floorPoint = e_eye.xy + ray.xy * (e_span.x - e_eye.z) / ray.z;
  float contact = length(max(abs(floorPoint) - 0.5, 0.0));
  float thrown = length(max(abs(floorPoint + 0.09 * e_toSun.xy) - 0.44, 0.0));
  colour *= (1.0 - 0.45 * exp(-contact * 40.0)) * (1.0 - 0.45 * ramp(0.22, 0.0, thrown));
  return unfilmic(colour);
}

// The linear light along a ray.
vec3 see(vec2 screen) {
  vec3 ray = normalize(e_forward + screen.x * e_right + screen.y * e_up);
  float pixelAngle = length(e_up) / e_rows;
  vec3 perUnit = 1.0 / mix(ray, vec3(1e-8), lessThan(abs(ray), vec3(1e-8)));
  vec3 toLow = (vec3(-0.5, -0.5, e_span.x) - e_eye) * perUnit;
  vec3 toHigh = (vec3(0.5, 0.5, max(e_span.y, seaHeight() / u_scale + 0.001)) - e_eye) * perUnit;
  vec3 enter = min(toLow, toHigh), leave = max(toLow, toHigh);
  float from = max(max(enter.x, enter.y), max(enter.z, 0.0)),
        to = min(min(leave.x, leave.y), leave.z);
  if (from >= to) return surroundings(ray, screen);

  vec3 point = e_eye + ray * from;
  float gap = point.z - topAt(point.xy);
  if (gap <= 0.0 && from > max(enter.z, 0.0)) {
    vec3 normal = enter.x > enter.y ? vec3(-sign(ray.x), 0.0, 0.0) : vec3(0.0, -sign(ray.y), 0.0);
    return cutSide(point, normal, from * pixelAngle);
  }
  float hit = march(ray, from, to, max(gap, 1e-7), pixelAngle);
  if (hit < 0.0) return surroundings(ray, screen);

  point = e_eye + ray * hit;
  vec2 offset = point.xy * u_scale;
  vec4 shape = textureLod(t_shape, fieldUv(offset) - e_halfTexel, 0.0);
  Surface s = surfaceAt(offset, hit * pixelAngle * u_scale, shape);
  s.toEye = -ray;
  s.distance = saturated(0.5 + dot(point.xy, normalize(e_forward.xy)) / 1.3) * length(ray.xy);
  s.depth = hit * u_scale;
  return lightFrom(s);
}

void main() {
  vec2 pixel = gl_FragCoord.xy + e_fromMiddle;
  // Half a code of noise hides the bands in the sky.
  float dither = (random(ivec2(floor(pixel + 0.25))) - 0.5) / 255.0;
  fragmentColour = vec4(toDisplay(finite(filmic(see(pixel / e_rows)))) + dither, 1.0);
}
