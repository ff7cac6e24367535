#include "scree/scene/map_camera.hpp"

#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

glm::dvec2 mapToWorld(const Scene& scene, glm::dvec2 point) {
  return motionOf(scene).middle + point * scene.number("scale");
}

void zoomMap(Scene& scene, glm::dvec2 point, double factor) {
  const double before = scene.number("scale");
  setClamped(scene, "scale", {before * factor, 0});
  moveBy(scene, point * (before - scene.number("scale")));
}

}  // namespace scree
