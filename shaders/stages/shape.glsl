// Turns baked heights into slopes, at the middle of each square of four nodes.
uniform sampler2D t_heights;
uniform sampler2D t_marks;
uniform float e_spacing;

out vec4 o_shape;

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  ivec2 next = (here + 1) * ivec2(lessThan(here + 1, textureSize(t_heights, 0)));  // the cache wraps
  float rising = texelFetch(t_heights, next, 0).r - texelFetch(t_heights, here, 0).r;
  float falling = texelFetch(t_heights, ivec2(next.x, here.y), 0).r -
                  texelFetch(t_heights, ivec2(here.x, next.y), 0).r;
  vec2 slope = vec2(rising + falling, rising - falling) * 0.5 / e_spacing;
  o_shape = vec4(clamp(slope, -100.0, 100.0), texelFetch(t_marks, here, 0).rg * 2.0 - 1.0);
}
