#include "scree/codegen/effect_source.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"

namespace scree {

void addEffects(Assembly& assembly, const std::vector<PlacedLayer>& effects) {
  assembly.include("api/effect.glsl");
  assembly += "vec3 e_shown;  // at this pixel, by the effects so far\n\n";
  std::string calls;
  for (const PlacedLayer& effect : effects) {
    if (&effect != effects.data()) assembly += "#define image(uv) e_shown\n";
    assembly += effect.source(assembly.hasUniforms());
    calls += fmt::format("  e_shown = clamp(finite({}effect(uv)), 0.0, 4.0);\n", effect.prefix);
  }
  assembly += fmt::format("vec3 applyEffects(vec2 uv) {{\n{}  return e_shown;\n}}\n\n", calls);
  assembly.include("engine/post/effect.frag");
}

double reachOf(const Layer& effect) {
  const Shader& shader = *effect.shader;
  const double factor = shader.reachControl.empty() ? 1 : effect.value(shader.reachControl).x;
  return std::min(std::abs(shader.reach * factor), limits::kReach);
}

}  // namespace scree
