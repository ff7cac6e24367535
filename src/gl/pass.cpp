#include "scree/gl/pass.hpp"

namespace scree {

Size Pass::targetSize() const {
  return glm::max((targets.empty() ? depthStencil : targets[0])->size() >> level, 1);
}

PassKey::PassKey(const Pass& pass) : program(pass.program) {
  for (const Program::Input& input : program->inputs()) {
    const auto found = pass.uniforms.find(input.name);
    if (found != pass.uniforms.end()) values.push_back(found->second);
  }
}

}  // namespace scree
