// The ground at a pixel of the orbit view, from the field cache.
#include "../field/field.glsl"
#include "../perspective/surface.glsl"
#include "block.glsl"
#include "water.glsl"

float viewDistance(vec2 position, vec3 toEye) {
  return blockDistance((position - blockMiddle()) / u_scale, toEye);
}

float groundSeen(vec2 position, float spacing) { return heightAt(position); }

vec2 plantShadow(vec3 position) { return vec2(1.0, 0.0); }

Surface surfaceSeen(vec3 position) {
  float depth = distance(position, e_eye);
  vec2 uv = fieldUv(position.xy);
  Surface s =
      surfaceAt(position.xy, depth * pixelAngle(), textureLod(t_shape, uv - e_halfTexel, 0.0));
  s.water = seaHeight() - s.height;  // finer than what the level gives
  s = withWater(s, textureLod(t_water, uv, 0.0));
  s.depth = depth;
  s.toEye = (e_eye - position) / depth;
  s.distance = viewDistance(position.xy, s.toEye);
  return s;
}

// Only rivers and lakes are asked for, since the mesh has marked the patches under the sea.
Wetness wetnessSeen(vec3 position) {
  bool inland = WATERED && textureLod(t_water, fieldUv(position.xy), 0.0).x > 0.0;
  return Wetness(onMesh() && inland && heightAt(position.xy) > e_sea, false);
}
