// Makes a tree into a quad that faces the eye. With DISTANT, the quad is its very outline.
#define VARYING out
#include "../../field/shadow-heights.glsl"
#include "../../perspective/air.glsl"
#include "../instance.glsl"
#include "crown.glsl"

const float TRUNK = 0.08, SUNK = 0.1;  // in crown heights, above and below the ground

// This corner of the quad: x in crown radii across the view, and y in world units up it. `spread`
// and `tall` are what the crown's radius and its height come to, up the view.
#ifdef DISTANT
// A kite of the same area as the ragged crown, whose corners are its foot, its sides and its top.
vec2 cornerOfQuad(float spread, float tall, float broadleaf) {
  const float RAGGED = 0.8;  // the share of a smooth crown's width that its boughs fill
  float oval = length(vec2(0.5 * tall, spread));
  vec3 rises = mix(vec3(-RAGGED * spread, 0.05 * tall, max(0.97 * tall, RAGGED * spread)),
                   0.5 * tall + vec3(-oval, 0.0, oval), broadleaf);
  // From the side, a conifer's foot is a sliver, which costs a software renderer a whole triangle.
  if (rises.y - rises.x < 0.2 * tall) rises.xy = vec2(0.5 * (rises.x + rises.y));
  float width = mix(RAGGED, 1.0, broadleaf);
  int corner = thisCorner();
  return corner == 0 ? vec2(0.0, rises.x) : corner == 3 ? vec2(0.0, rises.z)
                                          : vec2(corner == 1 ? width : -width, rises.y);
}
#else
vec2 cornerOfQuad(float spread, float tall, float broadleaf) {
  vec2 rises = vec2(min(-spread, -(TRUNK + SUNK) * tall), max(spread, tall) + broadleaf * spread);
  // A conifer's quad narrows to its top, unless it is seen from above.
  vec2 widths = vec2(1.2 - 0.2 * broadleaf, saturated(0.04 + broadleaf + 2.0 * spread / tall));
  // Then it goes on to a point, since a software renderer pays as much for the second triangle.
  if (widths.y < 0.5 * widths.x) {
    rises.y = mix(rises.x, rises.y, widths.x / (widths.x - widths.y));
    widths.y = 0.0;
  }
  float side = float(thisCorner() & 1) * 2.0 - 1.0;
  return thisCorner() > 1 ? vec2(side * widths.y, rises.y) : vec2(side * widths.x, rises.x);
}
#endif

void main() {
  const float GHOSTLY = 0.011, SOLID = 0.014;  // distances from the eye, in world units
  Instance tree = thisInstance();
  float ground = groundUnder(tree), size = shownSize(tree, ground);
  vec3 extent = max(size * vec3(tree.radius, tree.radius, tree.height / (1.0 + TRUNK)), 1e-9);
  vec3 base = vec3(tree.position, ground + TRUNK * extent.z);
  vec3 seen = base + vec3(0.0, 0.0, 0.4 * extent.z) - e_eye, ray = normalize(seen);
  vec3 across = normalize(vec3(ray.y, -ray.x + 1e-6, 0.0)), upward = cross(across, ray);
  upward *= sign(upward.z + 1e-6);

  vec2 corner = cornerOfQuad(extent.x * abs(ray.z), extent.z * upward.z, tree.form);
  vec3 offset = across * extent.x * corner.x + upward * corner.y;
  v_position = base + offset;
  v_origin = offset / extent;
  v_ray = ray / extent * extent.x;
  v_plant = vec2(tree.form, tree.variety);
  v_pixels = 2.0 * extent.x / (length(seen) * pixelAngle());
  v_solidity = ramp(GHOSTLY, SOLID, length(seen));
  v_shadow = (shadowHeightsAt(tree.position) - base.z) / extent.z;

  vec3 middle = vec3(tree.position, ground + 0.5 * tree.height);
  AerialPerspective air = aerialPerspectiveTo(middle);
  v_transmittance = air.transmittance;
  v_inscatter = air.inscatter;
  v_cloudShadow = cloudShadow(middle);

  // It stands upright in depth, so that a slope behind it does not cut off its top.
  float lean = extent.x + corner.y * max(-ray.z, 0.0) / max(upward.z, 0.4);
  vec3 upright = mix(v_position, e_eye, 0.9 * saturated(lean / length(seen)));
  // A point on the screen is dropped sooner than one that must be clipped.
  gl_Position = size > 0.0 ? clipPosition(upright) : vec4(0.0, 0.0, 0.0, 1.0);
}
