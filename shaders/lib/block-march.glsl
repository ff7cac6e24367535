// Rays through the field cache, within the orbit view's block.
#include "block.glsl"
#include "field.glsl"

uniform float e_steepest;  // the usual steepest slope
uniform float e_crag;      // how far a knife-edge may rise above it
uniform float e_fins;      // and its slope

float topAt(vec2 point) { return max(heightAt(point * u_scale), seaHeight()) / u_scale; }

// The stride for each unit of height above the ground: far from it, and among its crags. Steeper
// ground can be stepped into, and is then found by a search, but a thin fin of it can be missed.
vec2 paceOf(vec3 ray) { return 1.0 / max(vec2(e_steepest, e_fins) * length(ray.xy) - ray.z, 0.5); }

// Returns the distance at which a ray that is `gap` above the ground at `from` meets it.
float march(vec3 start, vec3 ray, float from, float to, float gap, float spread) {
  vec2 pace = paceOf(ray);
  float next = from, nextGap = gap;
  if (gap <= 0.0) return from;
  float count = 0.0;
  do {  // tested at its end, or a software renderer would run it once more for nothing
    from = next;
    gap = nextGap;
    // Strides grow along a grazing ray, so that it always arrives.
    float least = max(from * spread, 0.0003) * (1.0 + count * 0.04);
    next = min(from + max(max((gap - e_crag) * pace.x, gap * pace.y), least), to);
    vec3 point = start + ray * next;
    nextGap = point.z - topAt(point.xy);
  } while (++count < 400.0 && nextGap > 0.0 && next < to);
  if (nextGap > 0.0) return -1.0;
  for (int search = 0; search < 2; search++) {
    float middle = mix(from, next, gap / (gap - nextGap));
    vec3 point = start + ray * middle;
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

// The ground at a point that a ray reached after `travelled`.
Surface blockSurface(vec3 point, vec3 ray, float travelled) {
  vec2 offset = point.xy * u_scale;
  vec4 shape = textureLod(t_shape, fieldUv(offset) - e_halfTexel, 0.0);
  Surface s = surfaceAt(offset, travelled * pixelAngle() * u_scale, shape);
  s.water = seaHeight() - s.height;  // finer than the level
  s = withWater(s, textureLod(t_water, fieldUv(offset), 0.0));
  s.toEye = -ray;
  s.distance = blockDistance(point.xy, ray);
  s.depth = travelled * u_scale;
  return s;
}
