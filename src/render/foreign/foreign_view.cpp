#include "scree/render/foreign/foreign_view.hpp"

#include <algorithm>
#include <cmath>

#include "scree/codegen/foreign/pass_source.hpp"

namespace scree {

void ForeignView::compile(const Scene& scene) {
  runner_.compile(scene);
}

Work ForeignView::draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) {
  const Shader& shader = *scene.foreign().layer.shader;
  std::vector<std::pair<double, double>> moments = {{scene.time, 1}};  // each with its weight
  // It cannot be made to repeat, so the last third of a loop fades into the moments before the
  // first.
  if (scene.loop > 0) {
    const double time = scene.phase + std::fmod(scene.time, scene.loop);
    const double fade =
        glm::smoothstep(2.0 / 3, 1.0, std::fmod(scene.time, scene.loop) / scene.loop);
    moments = {{time, 1 - fade}, {time - scene.loop, fade}};
  }
  // Samples are added to black, so that one which is discarded leaves no trail.
  gpu_.clear(*canvas.texture);
  const bool hasBuffers = shader.project.passes.size() > 1;
  for (const auto& moment : moments) {
    if (moment.second == 0) continue;
    co_yield runner_.advance(scene, frame, moment.first, progress);
    Pass pass = runner_.passAt(scene, shader.project.passes.size() - 1, frame.image, moment.first);
    pass.targets = {canvas.texture};
    pass.adds = accumulates(scene, frame);
    pass.opacity = moment.second / frame.samples;
    for (int sample = 0; sample < frame.samples; ++sample) {
      pass.uniforms[enginePrefix(shader) + "corner"] =
          Value(glm::dvec2(canvas.corner) + samplePoint(sample, frame.samples), 0, 0);
      if (!hasBuffers) progress = static_cast<double>(sample) / frame.samples;
      co_yield gpu_.paint(pass, frame.region.moved(-canvas.corner));
    }
  }
}

}  // namespace scree
