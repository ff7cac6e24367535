#include "scree/scene/viewpoint.hpp"

#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

void standAt(Scene& scene, const Viewpoint& viewpoint) {
  setView(scene, View::Vista);
  scene.phase -= scene.loop > 0 ? scene.phase : travelOf(scene);
  turn(scene, "yaw", viewpoint.bearing - motionOf(scene).bearing);
  turn(scene, "azimuth", viewpoint.sunBearing - motionOf(scene).sunBearing);
  nudge(scene, "center", viewpoint.place - motionOf(scene).middle);
}

}  // namespace scree
