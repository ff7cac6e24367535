#include "scree/render/foreign_view.hpp"

#include <algorithm>
#include <cmath>

#include "scree/codegen/foreign.hpp"
#include "scree/shader/dialects.hpp"

namespace scree {
namespace {

Pass picturePass(Gpu& gpu, const Scene& scene, Size image) {
  const auto& [layer, pointer] = std::get<Foreign>(scene.subject);
  const Shader& shader = *layer.shader;
  const std::string prefix = enginePrefix(shader);
  Pass pass{gpu.program(pictureRecipe(layer)),
            {{prefix + "resolution", Value(image, 0, 0)},
             {prefix + "time", Value(scene.time)},
             {prefix + "corner", Value(0)},
             {prefix + "hover", Value(pointer.hover, 0, 0)},
             {prefix + "drag", pointer.drag},
             {prefix + "density", Value(pointer.density)}}};
  for (size_t i = 0; i < scene.palette.size(); ++i) {
    pass.uniforms[fmt::format("{}palette[{}]", prefix, i)] = scene.palette[i];
  }
  for (size_t i = 0; i < shader.params.size(); ++i) {
    pass.uniforms[fmt::format("{}control{}", prefix, i)] = layer.value(shader.params[i]);
  }
  // Only the driver knows which uniforms the picture really depends on.
  for (const Program::Input& input : pass.program->inputs()) {
    const std::string_view name = std::string_view(input.name).substr(0, input.name.find('['));
    const auto declared = std::ranges::find(shader.declarations, name, &Declaration::name);
    const bool inFile = declared != shader.declarations.end();
    if (pass.uniforms.contains(input.name) || (inFile && !declared->initialiser.empty())) continue;
    throw Error("{}: {}", inFile ? shader.source.place(declared->line) : shader.path.string(),
                missingInput(name, input.isTexture()));
  }
  return pass;
}

}  // namespace

void ForeignView::compile(const Scene& scene) {
  picturePass(gpu_, scene, Size(1));
}

Work ForeignView::draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) {
  const std::string prefix = enginePrefix(*scene.foreign()->layer.shader);
  Pass pass = picturePass(gpu_, scene, frame.image);
  pass.targets = {canvas.texture};
  std::vector<std::pair<double, double>> moments = {{scene.time, 1}};  // each with its weight
  // It cannot be made to repeat, so the last third of a loop fades into the moments before the
  // first.
  if (scene.loop > 0) {
    const double time = scene.phase + std::fmod(scene.time, scene.loop);
    const double fade =
        glm::smoothstep(2.0 / 3, 1.0, std::fmod(scene.time, scene.loop) / scene.loop);
    moments = {{time, 1 - fade}, {time - scene.loop, fade}};
  }
  double total = 0;
  for (const auto& moment : moments) {
    for (int sample = 0; sample < frame.samples && moment.second > 0; ++sample) {
      pass.uniforms[prefix + "time"] = Value(moment.first);
      pass.uniforms[prefix + "corner"] =
          Value(glm::dvec2(canvas.corner) + samplePoint(sample, frame.samples), 0, 0);
      progress = total / frame.samples;
      total += moment.second;
      pass.opacity = moment.second / total;
      co_yield gpu_.paint(pass, frame.region.moved(-canvas.corner));
    }
  }
}

}  // namespace scree
