// Draws a model's cards into one picture of the atlas.
#include "cards.glsl"

uniform ivec3 e_picture;  // the model, whether it is bare, and the view
out vec2 v_uv;
out float v_nearness;
flat out vec3 v_card;  // whether it is wood, a chance of its own, and how open it is

void main() {
  const float THINNEST = 0.0035;  // of a twig, in crown space: they stand for the finer ones too
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  Card card = cardOf(e_picture.x, gl_VertexID >> 2);
  vec2 elevation = viewElevation(float(e_picture.z));
  vec3 toViewer = vec3(elevation.y, 0.0, elevation.x);
  vec3 point = cornerOf(card, corner, toViewer, THINNEST);
  v_uv = vec2(2.0 * corner.x - 1.0, corner.y);
  v_nearness = clamp(dot(point, toViewer), -1.0, 1.0);
  v_card = vec3(card.radii.x > 0.0, fract(0.618 * float(gl_VertexID >> 2)), card.open);
  float up = dot(point, vec3(-elevation.x, 0.0, elevation.y)) / VIEW_REACH;
  bool shown = v_card.x > 0.0 || e_picture.y == 0;
  gl_Position = shown ? vec4(0.98 * point.y, up, -0.9 * v_nearness, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}
