#include "scree/scene/source_target.hpp"

#include "scree/base/error.hpp"

namespace scree {

const std::vector<std::string>& sourceTargetNames() {
  static const std::vector<std::string> kNames = {"webgl2", "shadertoy", "glsl330", "html"};
  return kNames;
}

SourceTarget parseSourceTarget(std::string_view name) {
  return static_cast<SourceTarget>(indexOfName("target", name, sourceTargetNames()));
}

}  // namespace scree
