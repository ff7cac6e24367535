#include "scree/scene/viewpoint.hpp"

#include <glm/common.hpp>

#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

void standAt(Scene& scene, const Viewpoint& viewpoint) {
  scene.tour.reset();
  setView(scene, View::Vista);
  if (!cameraIsKeyed(scene)) scene.phase -= travelOf(scene);
  // Whatever drift still adds to each control is taken off it.
  const double turned = motionOf(scene).bearing - scene.number("yaw");
  setClamped(scene, "yaw", {glm::mod(viewpoint.bearing - turned, 360.0), 0});
  setClamped(scene, "azimuth", {glm::mod(viewpoint.sunBearing, 360.0), 0});
  if (viewpoint.moonBearing)
    setClamped(scene, "moonAzimuth", {glm::mod(*viewpoint.moonBearing, 360.0), 0});
  setClamped(scene, "center", viewpoint.place - (motionOf(scene).middle - scene.point("center")));
}

void startTour(Scene& scene, Tour tour) {
  const Motion motion = motionOf(scene);
  for (const char* control : {"center", "yaw"}) scene.shared.tracks.erase(control);
  standAt(scene, {motion.middle, motion.bearing, motion.sunBearing});
  scene.tour = std::move(tour);
}

bool cameraIsKeyed(const Scene& scene) {
  return scene.shared.tracks.contains("center") || scene.shared.tracks.contains("yaw");
}

}  // namespace scree
