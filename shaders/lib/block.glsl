// Rays through the orbit view's block, which runs from -0.5 to 0.5.
#include "field.glsl"

uniform vec2 e_span;  // the block's base, and a height above all its ground
uniform float e_steepest;  // the usual steepest slope
uniform float e_crag;      // how far a knife-edge may rise above it

vec3 blockEye() { return (e_eye - vec3(e_middle - e_anchor, 0.0)) / u_scale; }

float topAt(vec2 point) { return max(heightAt(point * u_scale), seaHeight()) / u_scale; }

// Returns the distance at which a ray that is `gap` above the ground at `from` meets it.
float march(vec3 start, vec3 ray, float from, float to, float gap, float spread) {
  // Slopes are taken to be under e_steepest, and under 5 on a crag. Steeper ground can be stepped
  // into, and is then found by the search below, but a thin fin of it can be missed.
  vec2 pace = 1.0 / max(vec2(e_steepest, 5.0) * length(ray.xy) - ray.z, 0.5);
  float next = from, nextGap = gap;
  for (int count = 0; count < 400 && nextGap > 0.0 && next < to; count++) {
    from = next;
    gap = nextGap;
    // Strides grow along a grazing ray, so that it always arrives.
    float least = max(from * spread, 0.0003) * (1.0 + float(count) * 0.04);
    next = min(from + max(max((gap - e_crag) * pace.x, gap * pace.y), least), to);
    vec3 point = start + ray * next;
    nextGap = point.z - topAt(point.xy);
  }
  if (nextGap > 0.0) return -1.0;
  for (int count = 0; count < 2; count++) {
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

// Where a ray enters the block's box, on each axis, and in w where it leaves.
vec4 throughBox(vec3 start, vec3 ray) {
  vec3 perUnit = 1.0 / mix(ray, vec3(1e-8), lessThan(abs(ray), vec3(1e-8)));
  vec3 toLow = (vec3(-0.5, -0.5, e_span.x) - start) * perUnit;
  vec3 toHigh = (vec3(0.5, 0.5, max(e_span.y, seaHeight() / u_scale + 0.001)) - start) * perUnit;
  vec3 leave = max(toLow, toHigh);
  return vec4(min(toLow, toHigh), min(min(leave.x, leave.y), leave.z));
}

// 0 to 1 from the block's front to its back.
float blockDistance(vec2 point, vec3 ray) {
  return saturated(0.5 + dot(point, normalize(e_forward.xy)) / 1.3) * length(ray.xy);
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
