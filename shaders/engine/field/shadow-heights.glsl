// Reads a map of the height of the land's shadow.
uniform sampler2D t_shadow;
uniform vec4 e_toShadow;  // uv = position * xy + zw

// The heights over a position at which the shadow starts to lift, and is gone.
vec2 shadowHeightsAt(vec2 position) {
  return textureLod(t_shadow, position * e_toShadow.xy + e_toShadow.zw, 0.0).rg;
}
