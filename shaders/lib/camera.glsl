// The camera. Positions are in world units: x and y from e_anchor, which keeps floats fine.
uniform vec2 e_anchor;
uniform vec2 e_middle;      // of the view, from the world's origin
uniform vec3 e_eye;
uniform vec3 e_forward;
uniform vec3 e_right;       // as long as the image is high at depth 1
uniform vec3 e_up;
uniform float e_near;
uniform float e_rows;       // of the whole image
uniform vec2 e_fromMiddle;  // added to gl_FragCoord, gives pixels from the image's middle
uniform vec2 e_targetSize;
uniform vec3 e_toSun;
uniform vec2 e_relief;

// Of depth 1.
vec3 rayThrough(vec2 fragment) {
  vec2 point = (fragment + e_fromMiddle) / e_rows;
  return e_forward + point.x * e_right + point.y * e_up;
}

float pixelAngle() { return length(e_up) / e_rows; }

// For the depth buffer, whose far plane is infinitely far.
float bufferDepth(float depth) { return 1.0 - e_near / depth; }

vec4 clipPosition(vec3 position) {
  vec3 seen = position - e_eye;
  float depth = dot(seen, e_forward);
  vec2 point = vec2(dot(seen, e_right), dot(seen, e_up)) / dot(e_up, e_up);
  vec2 fragment = point * e_rows - e_fromMiddle * depth;
  return vec4(2.0 * fragment / e_targetSize - depth, depth - 2.0 * e_near, depth);
}
