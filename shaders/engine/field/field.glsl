// Reads the field cache. Positions are in world units from e_anchor.
#include "../shading/shade.glsl"
#include "../water/sea.glsl"
#include "heights.glsl"

uniform sampler2D t_marks;  // ridge, cavity and tint
uniform sampler2D t_shape;  // slope, cavity and level, half a texel to the north-east
uniform sampler2D t_water;  // its depth and flow, and the mask that is shown
uniform vec2 e_halfTexel;
uniform float e_shadowBias;  // in world units; it keeps ground from shading itself

// The compiler drops the reads of whatever the look does not use.
Surface surfaceAt(vec2 position, float spacing, vec4 shape) {
#ifdef QUICK  // the level is good to 1 part in 4000, and saves reading a texture
  float height = mix(e_relief.x, e_relief.y, shape.w + 0.5);
#else
  float height = heightAt(position);
#endif
  vec3 marks = textureLod(t_marks, fieldUv(position), 0.0).rgb * 2.0 - 1.0;
  marks.y = shape.z;
  Surface s = surfaceOf(e_anchor + position, spacing, height, e_relief, shape.xy, marks, e_toSun);
  s.level = shape.w + 0.5;
#ifdef SHADOWS
  vec2 shadow = shadowHeightsAt(position);
  float lit =
      ramp(shadow.x - e_shadowBias, shadow.y, max(height, seaHeight()) + 0.5 * e_shadowBias);
  s.sunlight = mix(1.0, lit, u_shadows);
#endif
  return withWater(flooded(s), textureLod(t_water, fieldUv(position), 0.0));
}
