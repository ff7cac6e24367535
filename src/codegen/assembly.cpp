#include "scree/codegen/assembly.hpp"

#include <array>

#include "scree/base/embedded.hpp"
#include "scree/shader/includes.hpp"

namespace scree {
namespace {

constexpr std::array kControlFiles = {"api/scene.glsl", "api/palette.glsl"};

}  // namespace

Assembly Assembly::withUniforms(std::string_view head) {
  Assembly assembly;
  assembly.hasUniforms_ = true;
  assembly += head;
  for (const char* file : kControlFiles) assembly.include(file);
  return assembly;
}

Assembly Assembly::withConstants(std::string_view head) {
  Assembly assembly;
  assembly += head;
  for (const char* file : kControlFiles) assembly.included_.insert(std::string("shaders/") + file);
  return assembly;
}

Assembly& Assembly::include(std::string_view file) {
  source_ += expandIncludes(Path("shaders") / file, [&](const Path& path) {
    const std::string name = path.generic_string();
    return included_.insert(name).second ? std::string(embedded(name)) + "\n" : "";
  });
  return *this;
}

Assembly& Assembly::operator+=(const Source& more) {
  source_ += more;
  return *this;
}

Assembly& Assembly::operator+=(std::string_view more) {
  source_ += more;
  return *this;
}

}  // namespace scree
