// Finds the height of the shadow over each point, under the sun's upper (red) and lower (green)
// edge. A pass looks at four points toward the sun, and the next fills the gaps with a quarter of
// the stride, so three passes cover 64 steps with 12 reads.
uniform sampler2D t_source;  // the heights, or the pass before
uniform bool e_first;        // whether t_source is the heights
uniform vec4 e_toSource;     // uv = gl_FragCoord * xy + zw
uniform vec2 e_stride;       // in texels of the target
uniform vec2 e_drop;         // of the two rays over one stride
uniform float e_start;       // in strides; keeps ground from shading itself
uniform vec4 e_bounds;       // nothing outside them casts a shadow

out vec2 o_shadow;

void main() {
  o_shadow = vec2(-1e4);
  for (int index = 0; index < 4; index++) {
    float along = e_start + float(index);
    vec2 texel = gl_FragCoord.xy + along * e_stride;
    vec2 inside = clamp(texel, e_bounds.xy, e_bounds.zw);
    vec2 found = textureLod(t_source, inside * e_toSource.xy + e_toSource.zw, 0.0).rg;
    if (inside == texel || index == 0)
      o_shadow = max(o_shadow, (e_first ? found.rr : found) - along * e_drop);
  }
}
