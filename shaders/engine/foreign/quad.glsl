// ISF's vertex shader runs on the four corners of a quad. Here the fragment shader runs it, and
// does the rasteriser's work, so that tiles, samples and copied source need no stage of their own.
vec4 isf_position;  // stands for gl_Position

// Both the position and the coordinate are set before the vertex shader starts.
void isf_vertShaderInit() {}
void vv_vertShaderInit() {}

void isf_startCorner(int isf_index) {
  isf_FragNormCoord = vv_FragNormCoord = vec2(isf_index % 2, isf_index / 2);
  isf_position = vec4(2.0 * isf_FragNormCoord - 1.0, 0.0, 1.0);
}

// The perspective-correct weights of a triangle's corners at a point of the screen, or zeros if it
// lies outside. All are homogeneous (x, y, w), after Olano and Greer (1997).
vec3 isf_weightsIn(vec3 a, vec3 b, vec3 c, vec3 point) {
  const float SEAM = 1e-5;  // by which the quad's two triangles overlap
  float volume = dot(a, cross(b, c));
  if (volume == 0.0) return vec3(0.0);
  vec3 weights = point * mat3(cross(b, c), cross(c, a), cross(a, b)) / volume;
  float sum = weights.x + weights.y + weights.z;
  return sum > 0.0 && all(greaterThanEqual(weights, vec3(-SEAM * sum))) ? weights / sum : vec3(0.0);
}

vec4 isf_weightsInQuad(vec3 corners[4], vec2 coordinate) {
  vec3 point = vec3(2.0 * coordinate - 1.0, 1.0);
  vec3 upper = isf_weightsIn(corners[1], corners[2], corners[3], point);
  if (upper != vec3(0.0)) return vec4(0.0, upper);
  return vec4(isf_weightsIn(corners[0], corners[1], corners[2], point), 0.0);
}
