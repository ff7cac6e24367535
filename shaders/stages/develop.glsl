// Linear light through the film curve, and onto the display's scale.
uniform sampler2D t_light;
uniform ivec2 e_corner;  // of the target in the whole image, and of the light
uniform ivec2 e_lightCorner;
uniform vec2 e_toMiddle;  // from a pixel of the image to its sample, measured from the middle
out vec4 fragmentColour;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + e_corner;
  vec3 light = texelFetch(t_light, pixel - e_lightCorner, 0).rgb;
  // Half a code of noise hides the bands in the sky.
  ivec2 fromMiddle = ivec2(floor(vec2(pixel) + 0.75 + e_toMiddle));
  fragmentColour = vec4(toDisplay(filmic(finite(light))) + (random(fromMiddle) - 0.5) / 255.0, 1.0);
}
