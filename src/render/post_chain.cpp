#include "scree/render/post_chain.hpp"

#include <algorithm>
#include <cmath>

#include "scree/codegen/effect_source.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

int marginOf(const Layer& effect, Size image) {
  // The extra pixels are for bilinear reads, and for the pyramid's first level.
  return static_cast<int>(std::ceil(reachOf(effect) * image.y / 2)) * 2 +
         (effect.shader->readsBlur() ? 8 : 2);
}

}  // namespace

std::vector<const Layer*> PostChain::effectsOf(const Scene& scene) {
  std::vector<const Layer*> effects;
  for (const Layer& effect : scene.post) {
    if (effect.on) effects.push_back(&effect);
  }
  return effects;
}

int PostChain::margin(const Scene& scene, Size image) {
  int sum = 0;
  for (const Layer* effect : effectsOf(scene)) sum += marginOf(*effect, image);
  return sum;
}

Work PostChain::run(const Scene& scene, Frame frame, Canvas input, Canvas output) {
  const std::vector<std::vector<PlacedLayer>> passes = placeEffects(scene);
  const Depths* depths = input.depths;
  const double period = effectPeriod(scene);
  for (size_t i = 0; i < passes.size(); ++i) {
    const Layer& effect = passes[i].front().layer;
    Canvas result = output;
    if (i + 1 < passes.size()) {
      between_.at(i % 2).ensure({input.texture->size(), Format::Rgba16f});
      result = {&between_.at(i % 2), input.corner};
    }
    Pass pass{gpu_.program(effectRecipe(passes[i])), uniformsOf(scene, passes[i])};
    pass.textures["t_image"] = input.texture;
    pass.targets = {result.texture};
    pass.uniforms["u_resolution"] = Value(frame.image, 0, 0);
    pass.uniforms["u_time"] = Value(scene.time - period * std::floor(scene.time / period));
    pass.uniforms["u_period"] = Value(period);
    pass.uniforms["e_imageWindow"] = Value(input.corner, input.texture->size());
    pass.uniforms["e_corner"] = Value(result.corner, 0, 0);
    pass.uniforms["e_subjectDepth"] = Value(depths != nullptr ? depths->subject : 0);
    const bool hasDepths = depths != nullptr && depths->subject > 0;
    pass.textures["t_depths"] = hasDepths ? &depths->texture : nullptr;
    if (effect.shader->readsBlur()) co_yield blur(input, reachOf(effect) * frame.image.y, pass);

    // Even pixels that no later effect should read are drawn, so that none holds an old picture.
    const Rect area = Rect::ofSize(result.texture->size());
    co_yield gpu_.paint(pass, area);
    input = result;
  }
}

Work PostChain::blur(Canvas input, double reachInPixels, Pass& effect) {
  const int levels = std::max(
      1, static_cast<int>(std::ceil(std::log2(std::max(reachInPixels, 1.0) / kPyramidReach))));
  // On the coarsest level's grid, every tile has the same texels as the whole image.
  const Size grid(1 << levels);
  const Rect window{roundedDown(input.corner, grid),
                    -roundedDown(-input.corner - input.texture->size(), grid)};
  pyramid_.ensure({window.size() / 2, Format::Rgba16f, levels});

  Pass pass{gpu_.program(plainRecipe("post/shrink.frag")), {}, {}, {&pyramid_}};
  const glm::dvec2 inputSize(input.texture->size());
  for (int level = 0; level < levels; ++level) {
    const Rect texels = Rect::ofSize(pyramid_.size() >> level);
    pass.level = level;
    pass.textures["t_source"] = level == 0 ? input.texture : &pyramid_;
    pass.uniforms["e_first"] = Value(level == 0);
    pass.uniforms["e_toSource"] =
        level == 0 ? Value(2.0 / inputSize, glm::dvec2(window.low - input.corner) / inputSize)
                   : Value(1.0 / glm::dvec2(texels.size()), 0, 0);
    co_yield gpu_.paint(pass, texels);
  }
  effect.textures["t_blur"] = &pyramid_;
  effect.uniforms["e_blurWindow"] = Value(window.low, window.size());
}

}  // namespace scree
