#include "scree/render/view_renderer.hpp"

#include <cmath>

#include "scree/scene/motion.hpp"

namespace scree {

glm::dvec2 samplePoint(int index, int count) {
  const double golden = 0.5 + 0.6180339887 * (index - (count - 1) / 2.0);
  return {(index + 0.5) / count - 0.5, golden - std::floor(golden) - 0.5};
}

Pass lookPass(Gpu& gpu, const Scene& scene, const Recipe& recipe) {
  Pass pass{gpu.program(recipe), uniformsOf(scene, {placeAlone(scene.terrain().look)})};
  const Motion motion = motionOf(scene);
  pass.uniforms["e_toSun"] = Value(motion.toSun, 0);
  pass.uniforms["e_trueSun"] = Value(motion.trueSun, 0);
  return pass;
}

}  // namespace scree
