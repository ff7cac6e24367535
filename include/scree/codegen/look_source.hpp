#pragma once

#include "scree/codegen/assembly.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// Defines WATERED, so that dry land pays nothing for rivers and lakes.
std::string wateredConstant(const Scene& scene);

/// Defines the macros under which a look is compiled for the scene's view.
std::string viewMacros(const Scene& scene);

/// Adds a look with all that it may call, and defines the functions of engine/shading/look.glsl for
/// it. `outdoors` chooses the vista's Environment, and not the studio's.
void addLook(Assembly& assembly, const Layer& layer, bool outdoors);

}  // namespace scree
