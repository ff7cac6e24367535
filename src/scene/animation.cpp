#include "scree/scene/animation.hpp"

#include <algorithm>

#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/foreign/dialects.hpp"

namespace scree {

double effectPeriod(const Scene& scene) {
  return scene.loop > 0 ? scene.loop : 600;
}

bool readsHostValue(const Shader& shader, std::string_view value) {
  return std::ranges::any_of(hostInputs(), [&](const HostInput& input) {
    return shader.outline.words.contains(input.name) &&
           input.value.find(value) != std::string_view::npos;
  });
}

bool hasKeysAhead(const Scene& scene) {
  return scene.time < lastKeyTime(scene).value_or(scene.time);
}

bool isAnimated(const Scene& scene) {
  return hasAnimatedEffect(scene) || hasAnimatedView(scene);
}

bool hasAnimatedView(const Scene& scene) {
  if (keepsState(scene) || hasKeysAhead(scene)) return true;
  if (scene.isTerrain()) return scene.number("drift") > 0;
  const Shader& shader = *scene.foreign().layer.shader;
  return readsHostValue(shader, "@time") || readsHostValue(shader, "@frame");
}

bool hasAnimatedEffect(const Scene& scene) {
  return std::ranges::any_of(
      scene.post, [](const Layer& effect) { return effect.on && effect.shader->readsTime(); });
}

}  // namespace scree
