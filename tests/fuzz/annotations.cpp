#include "fuzz.hpp"
#include "scree/base/limits.hpp"
#include "scree/codegen/placed_layer.hpp"

void scree::fuzz(const std::string& text) {
  const Shared<Shader> shader = fuzzedShader(text + "\nvec3 effect(vec2 uv) {}\n");
  for (const Param& param : shader->params) {
    expect(param.nearest(param.initial) == param.initial);
    expect(glm::all(glm::lessThanEqual(glm::abs(param.initial), Value(limits::kNumber))));
  }
  placeAlone({shader}).source(false);
}
