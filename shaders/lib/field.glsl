// Reads the field cache. An `offset` is in world units from the middle of the view.
#include "sea.glsl"
uniform sampler2D t_heights;
uniform sampler2D t_marks;   // ridge, cavity and tint
uniform sampler2D t_shape;   // slope, cavity and level, half a texel to the north-east
uniform sampler2D t_water;   // its depth and flow, and the mask that is shown
uniform sampler2D t_shadow;  // the heights at which a shadow starts to lift, and is gone
uniform vec4 e_toField;      // uv = offset * xy + zw
uniform vec2 e_halfTexel;
uniform vec4 e_toShadow;
uniform float e_shadowBias;

vec2 fieldUv(vec2 offset) { return offset * e_toField.xy + e_toField.zw; }
float heightAt(vec2 offset) { return textureLod(t_heights, fieldUv(offset), 0.0).r; }

// The compiler drops the reads of whatever the look does not use.
Surface surfaceAt(vec2 offset, float spacing, vec4 shape) {
  float height = heightAt(offset);
  vec3 marks = textureLod(t_marks, fieldUv(offset), 0.0).rgb * 2.0 - 1.0;
  marks.y = shape.z;
  Surface s = surfaceOf(e_middle + offset, spacing, height, e_relief, shape.xy, marks, e_toSun);
  s.level = shape.w + 0.5;
#ifdef SHADOWS
  vec2 shadow = textureLod(t_shadow, offset * e_toShadow.xy + e_toShadow.zw, 0.0).rg;
  float lit =
      ramp(shadow.x - e_shadowBias, shadow.y, max(height, seaHeight()) + 0.5 * e_shadowBias);
  s.sunlight = mix(1.0, lit, u_shadows);
#endif
  return withWater(flooded(s), textureLod(t_water, fieldUv(offset), 0.0));
}
