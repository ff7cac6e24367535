// The lowest and the highest ground in each patch of a level.
uniform sampler2DArray t_levelGround;
uniform int e_layer;
uniform int e_patchSide;
out vec2 o_bounds;

void main() {
  o_bounds = vec2(1e9, -1e9);
  int row = 0;
  do {
    for (int column = 0; column < e_patchSide; column++) {
      ivec2 texel = ivec2(gl_FragCoord.xy) * e_patchSide + ivec2(column, row);
      float height = texelFetch(t_levelGround, ivec3(texel, e_layer), 0).r;
      o_bounds = vec2(min(o_bounds.x, height), max(o_bounds.y, height));
    }
  } while (++row < e_patchSide);
}
