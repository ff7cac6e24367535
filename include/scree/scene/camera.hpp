#pragma once

#include <optional>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace scree {

/// A point of the image, in image heights from its middle, is seen along
/// forward + x * right + y * up.
struct Camera {
  glm::dvec3 eye{0};
  glm::dvec3 forward{0};
  glm::dvec3 right{0};
  glm::dvec3 up{0};

  /// At the origin. Angles are in degrees, and `field` is the image's height at distance 1.
  static Camera facing(double bearing, double tilt, double field);

  glm::dvec3 rayThrough(glm::dvec2 point) const { return forward + point.x * right + point.y * up; }
  /// The point of the image where a position appears, if it is in front.
  std::optional<glm::dvec2> project(glm::dvec3 position) const;
  /// The camera that sees the reflection in a level plane, at the same points of the image.
  Camera mirroredIn(double height) const;
};

}  // namespace scree
