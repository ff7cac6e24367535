#include "scree/scene/camera.hpp"

#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace scree {

Camera Camera::facing(double bearing, double tilt, double field) {
  const glm::dvec2 ahead(std::sin(glm::radians(bearing)), std::cos(glm::radians(bearing)));
  Camera camera;
  camera.forward = {ahead * std::cos(glm::radians(tilt)), std::sin(glm::radians(tilt))};
  camera.right = field * glm::dvec3(ahead.y, -ahead.x, 0);
  camera.up = glm::cross(camera.right, camera.forward);
  return camera;
}

std::optional<glm::dvec2> Camera::project(glm::dvec3 position) const {
  const glm::dvec3 seen = position - eye;
  const double depth = glm::dot(seen, forward);
  if (depth < 1e-4) return std::nullopt;
  return glm::dvec2(glm::dot(seen, right), glm::dot(seen, up)) / (depth * glm::dot(up, up));
}

Camera Camera::mirroredIn(double height) const {
  const glm::dvec3 flip(1, 1, -1);
  return {eye * flip + glm::dvec3(0, 0, 2 * height), forward * flip, right, up * flip};
}

}  // namespace scree
