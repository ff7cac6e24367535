// A far tree is one quad, with the atlas's picture of it from about this elevation.
#include "stand.glsl"

uniform sampler2DArray t_atlas;

void main() {
  Tree tree = thisTree();
  vec3 toward = toViewer(tree.middle), seen = normalize(toward / max(tree.extent, 1e-9));
  vec3 across = normalize(vec3(-seen.y, seen.x + 1e-6, 0.0)), upward = cross(seen, across);
  vec2 corner = 2.0 * thisGridPoint().xy - 1.0;
#ifdef SOLID
  // It is too small to show its outline, and covers as much as its leaves would.
  float pointed = float(speciesOf(tree.model) <= LARCH) * saturated(1.0 - 2.0 * seen.z);
  vec2 widths = mix(vec2(0.42), vec2(0.52, 0.0), pointed) * mix(0.45, 1.0, tree.leaves);
  corner *= vec2(corner.y < 0.0 ? widths.x : widths.y, mix(0.62, 0.85, pointed));
#endif
  v_position = inWorld(tree, corner.x * across + corner.y * VIEW_REACH * upward);
  // Half the trees are mirror images.
  v_uv = 0.5 + 0.5 * corner * vec2(sign(tree.chance.y), 1.0);

  float view = min(round(asin(max(seen.z, 0.0)) / VIEW_STEP + 0.3 * tree.chance.x), VIEWS - 1.0);
  bool bare = tree.leaves < 0.5 + 0.3 * tree.chance.x;
  v_facing = vec4(seen, atlasLayer(tree.model, bare, max(view, 0.0)));
#ifdef CASTS_SHADOW
  float pixel = e_shapePixel;
#else
  float pixel = distance(tree.middle, e_eye) * pixelAngle() / (1.0 + 0.5 * e_sampling.x);
#endif
  float texel = 2.0 * tree.extent.x / float(textureSize(t_atlas, 0).x);
  v_detail = vec3(max(log2(pixel / max(texel, 1e-9)), 0.0), tree.chance);
  gl_Position = tree.extent.z > 0.0 ? projected(v_position) : NOWHERE;
}
