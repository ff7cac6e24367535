// What another tool's shader is fed from. `@` is the engine's prefix.
uniform vec2 @resolution;
uniform float @time;
uniform float @frame;
uniform vec2 @hover;
uniform vec4 @drag;
uniform float @density;
uniform vec3 @palette[4];
uniform vec2 @corner;  // of this tile in the whole image
vec4 @pixel = vec4(gl_FragCoord.xy + @corner, gl_FragCoord.zw);

out vec4 @output;

vec4 @picture();

void main() {
  vec4 value = @picture();
  // As on a screen: opaque, clamped, and black for NaN.
  bvec3 isNumber = lessThanEqual(floatBitsToUint(value.rgb) & 0x7fffffffu, uvec3(0x7f800000u));
  @output = @IS_BUFFER ? value : vec4(mix(vec3(0.0), clamp(value.rgb, 0.0, 1.0), isNumber), 1.0);
}
