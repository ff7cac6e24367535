// The orbit view's ground ends at the block's sides, and its heights are in the field cache.
#include "../field/heights.glsl"
#include "../perspective/geometry.glsl"
#include "space.glsl"

vec2 withinView(vec2 position) {
  return clamp(position, blockMiddle() - 0.5 * u_scale, blockMiddle() + 0.5 * u_scale);
}

float cloudShadow(vec3 position) { return 1.0; }

float meshHeight(vec2 position, vec2 level) { return heightAt(position); }

float groundAt(vec2 position) { return heightAt(position); }

float shareOnView(vec2 position, float margin) {
  vec2 inside = 0.5 * u_scale - abs(position - blockMiddle());
  return saturated(min(inside.x, inside.y) / margin);
}
