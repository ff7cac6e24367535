// What upsample.frag needs to know around each sample of a small frame: the colours that the last
// picture may have there without being a ghost, and where that picture showed it.
#include "../camera.glsl"
#include "../water/sea-height.glsl"

uniform sampler2D t_colours;
uniform sampler2D t_buffer;  // the depth buffer
uniform sampler2D t_wet;
uniform vec3 e_moved;        // by the eye, since the last picture
uniform vec3 e_lastForward;
uniform vec3 e_lastRight;    // at depth 1, a dot product with it gives pixels of that picture
uniform vec3 e_lastUp;
uniform vec2 e_wholeSize;    // of the picture
uniform float e_hasHistory;
layout(location = 0) out vec4 o_low;  // its alpha is how far the last picture is to be trusted
layout(location = 1) out vec4 o_high;  // its alpha is 1 on water
layout(location = 2) out vec2 o_motion;  // to where it was, in pixels of the picture

ivec2 beside(int x, int y) {
  return clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), ivec2(e_targetSize) - 1);
}

// From the last picture's middle. `nearness` is 1 over the depth, and so 0 in the sky.
vec2 lastPlace(vec3 ray, float nearness) {
  vec3 seen = ray + nearness * e_moved;
  return vec2(dot(seen, e_lastRight), dot(seen, e_lastUp)) / max(dot(seen, e_lastForward), 1e-6);
}

void main() {
  const float FASTEST = 16.0;             // pixels in a frame, past which nothing is kept
  const vec2 UNCOVERED = vec2(0.2, 1.2);  // pixels in a frame, between which an edge loses trust
  vec3 low = vec3(1.0), high = vec3(0.0);
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      vec3 colour = texelFetch(t_colours, beside(x, y), 0).rgb;
      low = min(low, colour);
      high = max(high, colour);
    }
  }

  vec4 stored = vec4(texelFetch(t_buffer, beside(-1, -1), 0).r,
                     texelFetch(t_buffer, beside(1, -1), 0).r,
                     texelFetch(t_buffer, beside(0, 0), 0).r,
                     texelFetch(t_buffer, beside(0, 1), 0).r);
  vec3 ray = rayThrough(gl_FragCoord.xy);
  vec4 nearness = max((1.0 - stored) / e_near, -ray.z / max(e_eye.z - e_sea, 1e-9));
  // An edge moves with its nearer side, and what that uncovers was not in the last picture.
  vec2 near = lastPlace(ray, max(max(nearness.x, nearness.y), max(nearness.z, nearness.w)));
  vec2 far = lastPlace(ray, min(min(nearness.x, nearness.y), min(nearness.z, nearness.w)));
  o_motion = near - (gl_FragCoord.xy + e_fromMiddle) * (e_wholeSize.y / e_rows);
  float trust = e_hasHistory * max(1.0 - length(o_motion) / FASTEST, 0.0) *
                (1.0 - smoothstep(UNCOVERED.x, UNCOVERED.y, distance(near, far)));
  o_low = vec4(low, all(lessThan(abs(near), 0.5 * e_wholeSize)) ? trust : 0.0);
  o_high = vec4(high, texelFetch(t_wet, ivec2(gl_FragCoord.xy), 0).r);
}
