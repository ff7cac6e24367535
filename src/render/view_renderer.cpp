#include "scree/render/view_renderer.hpp"

#include <cmath>

#include "scree/scene/motion.hpp"

namespace scree {

glm::dvec2 samplePoint(int index, int count) {
  const double golden = 0.5 + 0.6180339887 * (index - (count - 1) / 2.0);
  return {(index + 0.5) / count - 0.5, golden - std::floor(golden) - 0.5};
}

Pass lookPass(Gpu& gpu, const Scene& scene, const Frame& frame, const std::string& stage) {
  std::vector<std::string> macros;
  if (scene.number("shadows") > 0) macros.emplace_back("SHADOWS");
  Pass pass{gpu.program(lookRecipe(scene, stage, macros)),
            uniformsOf(scene, {placeAlone(scene.terrain().look)})};
  pass.uniforms["e_toSun"] = Value(motionOf(scene).toSun, 0);
  pass.uniforms["e_rows"] = Value(frame.image.y);
  return pass;
}

Work drawSamples(Gpu& gpu, Pass pass, Frame frame, Canvas canvas, double& progress, double share) {
  pass.targets = {canvas.texture};
  const glm::dvec2 fromMiddle = glm::dvec2(canvas.corner) - glm::dvec2(frame.image) / 2.0;
  for (int sample = 0; sample < frame.samples; ++sample) {
    pass.uniforms["e_fromMiddle"] = Value(fromMiddle + samplePoint(sample, frame.samples), 0, 0);
    pass.opacity = 1.0 / (sample + 1);
    progress += share / (frame.samples + 1);
    co_yield gpu.paint(pass, frame.region.moved(-canvas.corner));
  }
}

}  // namespace scree
