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
uniform vec2 e_targetSize;  // in pixels; a tile's is less than the image's
uniform vec3 e_toSun;
uniform vec2 e_relief;      // the usual lowest and highest ground

// The ray through a gl_FragCoord, as long as reaches a depth of 1.
vec3 rayThrough(vec2 fragment) {
  vec2 point = (fragment + e_fromMiddle) / e_rows;
  return e_forward + point.x * e_right + point.y * e_up;
}

// In radians, at the image's middle.
float pixelAngle() { return length(e_up) / e_rows; }

// The gl_Position of a point. The far plane is infinitely far.
vec4 clipPosition(vec3 position) {
  vec3 seen = position - e_eye;
  float depth = dot(seen, e_forward);
  vec2 point = vec2(dot(seen, e_right), dot(seen, e_up)) / dot(e_up, e_up);
  vec2 fragment = point * e_rows - e_fromMiddle * depth;
  return vec4(2.0 * fragment / e_targetSize - depth, depth - 2.0 * e_near, depth);
}
