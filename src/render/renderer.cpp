#include "scree/render/renderer.hpp"

#include <algorithm>
#include <cmath>

#include "scree/base/error.hpp"
#include "scree/codegen/foreign.hpp"
#include "scree/shader/dialects.hpp"

namespace scree {
namespace {

/// Where in its pixel a sample falls: a rank-1 lattice, even for any count and centred for one.
glm::dvec2 samplePoint(int index, int count) {
  const double golden = 0.5 + 0.6180339887 * (index - (count - 1) / 2.0);
  return {(index + 0.5) / count - 0.5, golden - std::floor(golden) - 0.5};
}

/// Whether a frame of a loop mixes two moments. Another tool's shader cannot be made to repeat,
/// so over the last third of the loop it fades into the moments before the first.
bool fadesToStart(const Scene& scene) {
  return scene.foreign() != nullptr && scene.loop > 0;
}

Pass picturePass(Gpu& gpu, const Scene& scene, Size image) {
  const Shader& shader = *scene.foreign()->layer.shader;
  const std::string prefix = enginePrefix(shader);
  Pass pass{gpu.program(pictureRecipe(scene.foreign()->layer)),
            {{prefix + "resolution", Value(image, 0, 0)},
             {prefix + "time", Value(scene.time)},
             {prefix + "corner", Value(0)},
             {prefix + "hover", Value(scene.foreign()->pointer.hover, 0, 0)},
             {prefix + "drag", scene.foreign()->pointer.drag},
             {prefix + "density", Value(scene.foreign()->pointer.density)}}};
  for (size_t i = 0; i < scene.palette.size(); ++i) {
    pass.uniforms[fmt::format("{}palette[{}]", prefix, i)] = scene.palette[i];
  }
  for (size_t i = 0; i < shader.params.size(); ++i) {
    pass.uniforms[fmt::format("{}control{}", prefix, i)] =
        scene.foreign()->layer.value(shader.params[i]);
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

Work Renderer::draw(const Scene& scene, Frame frame, Texture& target) {
  progress_ = 0;
  target.ensure({frame.region.size()});
  const Canvas output{&target, frame.region.low};
  const bool hasPost = !PostChain::effectsOf(scene).empty();
  Frame padded = frame;
  padded.region =
      frame.region.grown(PostChain::margin(scene, frame.image)).within(Rect::ofSize(frame.image));
  Canvas canvas = output;
  if (hasPost || frame.samples > 1 || fadesToStart(scene)) {
    // Half floats would round away the last of many samples.
    beforePost_.ensure(
        {padded.region.size(), frame.samples > 16 ? Format::Rgba32f : Format::Rgba16f});
    canvas = {&beforePost_, padded.region.low};
  }

  if (scene.foreign() == nullptr) {
    co_yield drawTerrain(scene, padded, canvas);
  } else {
    co_yield drawPicture(scene, padded, canvas);
  }

  if (hasPost) {
    co_yield post_.run(scene, frame, canvas, output);
  } else if (canvas.texture != &target) {
    gpu_.copy(beforePost_, Rect::ofSize(target.size()), &target, Rect::ofSize(target.size()));
  }
}

Work Renderer::drawTerrain(const Scene& scene, Frame frame, Canvas canvas) {
  const int side = std::min(cacheSide_, maxTextureSide() - 16) / TerrainView::density(frame);
  const std::vector<Rect> parts = tilesOf(frame.region, Size(side));
  for (const Rect& part : parts) {
    frame.region = part;
    Pass pass;
    co_yield terrain_.prepare(scene, frame, pass);
    pass.targets = {canvas.texture};
    for (int sample = 0; sample < frame.samples; ++sample) {
      const glm::dvec2 fromMiddle = glm::dvec2(canvas.corner) - glm::dvec2(frame.image) / 2.0;
      pass.uniforms["e_fromMiddle"] = Value(fromMiddle + samplePoint(sample, frame.samples), 0, 0);
      pass.opacity = 1.0 / (sample + 1);
      progress_ += 1 / static_cast<double>(parts.size() * (frame.samples + 1));
      co_yield gpu_.paint(pass, part.moved(-canvas.corner));
    }
  }
}

Work Renderer::drawPicture(const Scene& scene, Frame frame, Canvas canvas) {
  const std::string prefix = enginePrefix(*scene.foreign()->layer.shader);
  Pass pass = picturePass(gpu_, scene, frame.image);
  pass.targets = {canvas.texture};
  std::vector<std::pair<double, double>> moments = {{scene.time, 1}};  // each with its weight
  if (fadesToStart(scene)) {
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
      progress_ = total / frame.samples;
      total += moment.second;
      pass.opacity = moment.second / total;
      co_yield gpu_.paint(pass, frame.region.moved(-canvas.corner));
    }
  }
}

void compileScene(Gpu& gpu, const Scene& scene) {
  if (scene.foreign() == nullptr) {
    scene.terrain().checkHeightmap();
    gpu.program(bakeRecipe(scene, gpu.computeBake));
    gpu.program(lookRecipe(scene, std::string(viewName(scene.terrain().view))));
  } else {
    picturePass(gpu, scene, Size(1));
  }
  for (const Layer* effect : PostChain::effectsOf(scene)) gpu.program(effectRecipe(*effect));
}

}  // namespace scree
