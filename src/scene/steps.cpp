#include "scree/scene/steps.hpp"

#include <fmt/format.h>

namespace scree {
namespace {

const Param* octavesOf(const Layer& layer) {
  const Param* param = layer.shader->param("octaves");
  return param != nullptr && param->type == ParamType::Int && param->size == 1 ? param : nullptr;
}

}  // namespace

std::vector<Step> stepsOf(const Scene& scene) {
  constexpr double kMostOctaves = 32;
  std::vector<Step> steps;
  const Terrain& terrain = scene.terrain();
  for (size_t filters = 0; filters <= terrain.filters.size(); ++filters) {
    const Layer& layer = filters == 0 ? terrain.land : terrain.filters[filters - 1];
    if (!layer.on) continue;
    const Shader& shader = *layer.shader;
    const Param* param = octavesOf(layer);
    const int last = param != nullptr ? static_cast<int>(layer.value(*param).x) : 0;
    if (last < 1 || last > kMostOctaves) {
      steps.push_back({shader.name, shader.description, filters});
      continue;
    }
    for (int count = static_cast<int>(std::max(param->min, 1.0)); count <= last; ++count)
      steps.push_back({fmt::format("{}, octave {} of {}", shader.name, count, last),
                       shader.description, filters, count});
  }
  return steps;
}

Scene atStep(Scene scene, const Step& step) {
  Terrain& terrain = scene.terrain();
  terrain.filters.erase(terrain.filters.begin() + static_cast<ptrdiff_t>(step.filters),
                        terrain.filters.end());
  Layer& last = step.filters == 0 ? terrain.land : terrain.filters.back();
  if (step.octaves == 0) return scene;
  last.tracks.erase(octavesOf(last)->name);
  last.store(*octavesOf(last), Value(step.octaves, 0, 0, 0));
  return scene;
}

}  // namespace scree
