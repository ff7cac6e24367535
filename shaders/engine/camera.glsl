// The camera, and where the view is. Positions are in world units, with x and y measured from
// e_anchor, since floats that were measured from the world's origin would be too coarse.
uniform vec2 e_anchor;      // near the view; in perspective, whole world units
uniform vec2 e_middle;      // of the view, from the world's origin
uniform vec3 e_eye;
uniform vec3 e_forward;
uniform vec3 e_right;       // as long as the image is high at depth 1
uniform vec3 e_up;          // likewise; it points down in a reflection
uniform float e_near;       // the depth of the near plane
uniform float e_rows;       // of the whole image
uniform vec2 e_fromMiddle;  // added to gl_FragCoord, gives pixels from the image's middle
uniform vec2 e_firstPixel;      // added to gl_FragCoord, gives the pixel of the whole image
uniform vec2 e_targetSize;  // in pixels; a tile's is less than the image's
uniform vec3 e_toSun;       // the key light, which is never very low: the sun, or at night the moon
uniform vec3 e_trueSun;     // it may be below the horizon
uniform vec2 e_relief;      // the usual lowest and highest ground

// How many samples a picture has along each side of a pixel, less one; where this sample stands
// among them, from -0.5 to 0.5; and how many pixels of an upsampled picture lie along the side of
// one that is drawn, less one.
uniform vec3 e_sampling;

// The ray through a gl_FragCoord, as long as reaches a depth of 1.
vec3 rayThrough(vec2 fragment) {
  vec2 point = (fragment + e_fromMiddle) / e_rows;
  return e_forward + point.x * e_right + point.y * e_up;
}

// Of a pixel that is shown, in radians, at the image's middle.
float pixelAngle() { return length(e_up) / (e_rows * (1.0 + e_sampling.z)); }

// From -0.5 to 0.5, with no pattern from one pixel of the image to the next.
float pixelChance(vec2 fragment) {
  uvec2 bits = uvec2(ivec2(floor(fragment + e_firstPixel)) + 65536);
  uint hash = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca77u;
  return float(int((hash ^ hash >> 15u) * 0x2c1b3c6du)) / 4294967296.0;
}

// From 0 to 1, and evenly spread over the samples of a pixel. With one sample it is a half.
float sampleShare(vec2 fragment) {
  return fract(0.5 + e_sampling.y + min(e_sampling.x, 1.0) * pixelChance(fragment));
}

// The gl_Position of a point. The far plane is infinitely far.
vec4 clipPosition(vec3 position) {
  vec3 seen = position - e_eye;
  float depth = dot(seen, e_forward);
  vec2 point = vec2(dot(seen, e_right), dot(seen, e_up)) / dot(e_up, e_up);
  vec2 fragment = point * e_rows - e_fromMiddle * depth;
  return vec4(2.0 * fragment / e_targetSize - depth, depth - 2.0 * e_near, depth);
}
