// What an effect can read. `uv` runs from 0 to 1 over the whole image, even when it is drawn in
// tiles. Colours are display-encoded, and lengths are in image heights.
#include "colour.glsl"
#include "noise.glsl"

uniform vec2 u_resolution;
uniform float u_time;    // seconds; back to 0 after u_period
uniform float u_period;

uniform sampler2D t_image;
uniform sampler2D t_blur;
uniform vec4 e_imageWindow;  // each texture's corner and size, in pixels of the whole image
uniform vec4 e_blurWindow;

vec2 windowUv(vec2 uv, vec4 window) {
  return (clamp(uv * u_resolution, vec2(0.5), u_resolution - 0.5) - window.xy) / window.zw;
}

// The image before this effect. Its texture ends where the image does, so it clamps by itself.
vec3 image(vec2 uv) {
  vec2 perPixel = 1.0 / e_imageWindow.zw;
  return textureLod(t_image, (uv * u_resolution - e_imageWindow.xy) * perPixel, 0.0).rgb;
}

uniform sampler2D t_depths;
uniform float e_subjectDepth;  // 0 where the view has no depth

const float NO_DEPTH = 1000.0;

// World units from the eye, along its axis. NO_DEPTH in the sky, in the map and in a flat picture.
float depth(vec2 uv) {
  if (e_subjectDepth == 0.0) return NO_DEPTH;
  vec2 size = vec2(textureSize(t_depths, 0));  // a late flight's is less than the image's
  return texelFetch(t_depths, ivec2(windowUv(uv, e_imageWindow) * size), 0).r;
}

// The depth of what the view is about: the block's middle, or the vista's middle distance.
float subjectDepth() { return e_subjectDepth == 0.0 ? NO_DEPTH : e_subjectDepth; }

// A level of the pyramid is a Gaussian of 0.96 of its texels, and the first has half the size.
vec4 pyramid(vec2 uv, float radius) {
  float level = log2(max(radius * u_resolution.y / 1.92, 1.0));
  return textureLod(t_blur, windowUv(uv, e_blurWindow), level);
}

// The image under a Gaussian whose standard deviation is `radius`. It reaches 5 radii.
vec3 blurred(vec2 uv, float radius) {
  float share = saturated(radius * u_resolution.y / 1.92);
  return mix(image(uv), pyramid(uv, radius).rgb, share * share);
}

// Like blurred(), but of the bright parts alone.
vec3 highlights(vec2 uv, float radius) {
  vec4 around = pyramid(uv, radius);
  return hueOf(around.rgb) * around.a;
}

// In image heights from the middle, and back.
vec2 centred(vec2 uv) { return (uv - 0.5) * u_resolution / u_resolution.y; }
vec2 uncentred(vec2 point) { return point * u_resolution.y / u_resolution + 0.5; }

// `uv` moved by a length in image heights.
vec2 shifted(vec2 uv, vec2 by) { return uv + by * u_resolution.y / u_resolution; }

// Both run at about `rate` a second, adjusted so that a looping video has no jump.
// cycle() rises from 0 to 1 and starts again; tick() counts.
float beats(float rate) { return u_time / u_period * max(floor(rate * u_period + 0.5), 1.0); }
float cycle(float rate) { return fract(beats(rate)); }
int tick(float rate) { return int(beats(rate) + 0.001); }

// A wave from 0 to 1 with `count` crests up the image, flattened where pixels could not show it.
float scanlines(float y, float count) {
  return 0.5 + 0.5 * turn(y * count).x * resolved(1.0 / count, 1.0 / u_resolution.y);
}
