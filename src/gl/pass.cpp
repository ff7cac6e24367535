#include "scree/gl/pass.hpp"

namespace scree {

Size Pass::targetSize() const {
  return glm::max((targets.empty() ? depthStencil : targets[0])->size() >> level, 1);
}

}  // namespace scree
