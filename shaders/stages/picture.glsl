// What another tool's shader is fed from. `@` is the engine's prefix.
uniform vec2 @resolution;
uniform float @time;
uniform vec2 @hover;
uniform vec4 @drag;
uniform float @density;
uniform vec3 @palette[4];
uniform vec2 @corner;  // of this tile in the whole image
vec4 @pixel = vec4(gl_FragCoord.xy + @corner, gl_FragCoord.zw);

out vec4 @output;

vec4 @picture();

void main() {
  // As on a screen: opaque, clamped, and black for NaN.
  vec3 colour = @picture().rgb;
  bvec3 isNumber = lessThanEqual(floatBitsToUint(colour) & 0x7fffffffu, uvec3(0x7f800000u));
  @output = vec4(mix(vec3(0.0), clamp(colour, 0.0, 1.0), isNumber), 1.0);
}
