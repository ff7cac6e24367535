// One level of the blur pyramid from the one before. Alpha carries the highlights.
uniform sampler2D t_source;
uniform vec4 e_toSource;  // uv = gl_FragCoord * xy + zw
uniform bool e_first;     // whether t_source is the image itself

out vec4 o_colour;

void main() {
  o_colour = vec4(0.0);
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      vec4 tap =
          textureLod(t_source, (gl_FragCoord.xy + vec2(x, y)) * e_toSource.xy + e_toSource.zw, 0.0);
      float bright = min(dot(tap.rgb, vec3(0.4, 0.45, 0.15)), 1.2);
      if (e_first) tap.a = bright * bright * bright * bright;
      o_colour += tap * float((2 - abs(x)) * (2 - abs(y))) / 16.0;
    }
  }
}
