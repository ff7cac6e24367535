// Makes a tree into a quad that faces the eye.
#define CROWN_VARYING out
#include "crown.glsl"
#include "trees.glsl"

layout(location = 0) in vec4 a_grove;  // xy is its south-west node
uniform int e_groveSide;
uniform ivec4 e_standNodes;
uniform float e_treeRange;
uniform sampler2D t_shadow;
uniform vec4 e_toShadow;

ivec2 thisTreeNode() {
  float index = float(gl_VertexID >> 2), side = float(e_groveSide);
  return ivec2(a_grove.xy + vec2(mod(index, side), floor((index + 0.5) / side)));
}

// `size` shrinks it. `shadowPosition` is where it stands, as e_toShadow measures it.
void placeTree(Tree tree, float ground, float size, vec2 shadowPosition) {
  const float TRUNK = 0.08, SUNK = 0.1;  // in crown heights, above and below the ground
  const float GHOSTLY = 0.011, SOLID = 0.014;  // distances from the eye, which flies through trees
  ivec2 node = thisTreeNode();
  if (any(lessThan(node, e_standNodes.xy)) || any(greaterThanEqual(node, e_standNodes.zw))) size =
      0.0;
  size *= tree.height > 0.0 ? 1.0 : 0.0;
  vec3 extent = max(size * vec3(tree.radius, tree.radius, tree.height / (1.0 + TRUNK)), 1e-9);
  vec3 base = vec3(tree.position, ground + TRUNK * extent.z);
  vec3 seen = base + vec3(0.0, 0.0, 0.4 * extent.z) - e_eye, ray = normalize(seen);
  vec3 across = normalize(vec3(ray.y, -ray.x + 1e-6, 0.0)), upward = cross(across, ray);
  upward *= sign(upward.z + 1e-6);

  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  float spread = extent.x * abs(ray.z), tall = extent.z * upward.z;
  vec2 rises = vec2(min(-spread, -(TRUNK + SUNK) * tall), max(spread, tall) + tree.round * spread);
  // A conifer's quad narrows to its top, unless it is seen from above.
  vec2 widths = vec2(1.2 - 0.2 * tree.round, saturated(0.04 + tree.round + 2.0 * spread / tall));
  // Then it goes on to a point, since a software renderer pays as much for the second triangle.
  if (widths.y < 0.5 * widths.x) {
    rises.y = mix(rises.x, rises.y, widths.x / (widths.x - widths.y));
    widths.y = 0.0;
  }
  float rise = corner.y > 0.5 ? rises.y : rises.x, width = corner.y > 0.5 ? widths.y : widths.x;
  vec3 offset = across * extent.x * width * (2.0 * corner.x - 1.0) + upward * rise;
  v_origin = offset / extent;
  v_ray = ray / extent * extent.x;
  v_position = base + offset;
  float pixels = 2.0 * extent.x / (length(seen) * pixelAngle());
  v_tree = vec4(tree.round, tree.kind, pixels, ramp(GHOSTLY, SOLID, length(seen)));
  vec2 shadow = textureLod(t_shadow, shadowPosition * e_toShadow.xy + e_toShadow.zw, 0.0).rg;
  v_shadow = (shadow - base.z) / extent.z;
  // It stands upright in depth, so that a slope behind it does not cut off its top.
  vec3 toPoint = v_position - e_eye;
  float nearer =
      saturated((extent.x + rise * max(-ray.z, 0.0) / max(upward.z, 0.4)) / length(seen));
  // Where no tree grows, a point on the screen is dropped sooner than one that must be clipped.
  gl_Position = size > 0.0 ? clipPosition(e_eye + toPoint * (1.0 - 0.9 * nearer)) :
      vec4(0.0, 0.0, 0.0, 1.0);
}
