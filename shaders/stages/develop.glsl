// Linear light through the film curve, and onto the display's scale.
uniform sampler2D t_light;
uniform sampler2D t_earlier;  // the frame before, to mix with; or the same light again
uniform ivec2 e_corner;  // of the target in the whole image, and of the light
uniform ivec2 e_lightCorner;
uniform vec2 e_toMiddle;  // from a pixel of the image to its sample, measured from the middle
out vec4 fragmentColour;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + e_corner;
  ivec2 texel = pixel - e_lightCorner;
  vec3 light = 0.5 * (texelFetch(t_light, texel, 0).rgb + texelFetch(t_earlier, texel, 0).rgb);
  // Half a code of noise hides the bands in the sky.
  ivec2 fromMiddle = ivec2(floor(vec2(pixel) + 0.75 + e_toMiddle));
  fragmentColour = vec4(toDisplay(filmic(finite(light))) + (random(fromMiddle) - 0.5) / 255.0, 1.0);
}
