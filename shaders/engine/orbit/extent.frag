// The lowest, mean and highest ground in each cell of a coarse grid over the orbit block.
uniform sampler2D t_heights;
uniform vec4 e_toField;  // uv = gl_FragCoord * xy + zw

out vec4 o_extent;

void main() {
  const int SIDE = 4;
  o_extent = vec4(1e9, 0.0, -1e9, 1.0);
  for (int index = 0; index < SIDE * SIDE; index++) {
    vec2 within = (vec2(index % SIDE, index / SIDE) + 0.5) / float(SIDE) - 0.5;
    float height =
        textureLod(t_heights, (gl_FragCoord.xy + within) * e_toField.xy + e_toField.zw, 0.0).r;
    o_extent.rgb = vec3(min(o_extent.r, height), o_extent.g + height / float(SIDE * SIDE),
                        max(o_extent.b, height));
  }
}
