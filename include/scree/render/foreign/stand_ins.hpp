#pragma once

#include <string>

#include <glm/vec3.hpp>

#include "scree/base/image.hpp"

/// Textures that take the place of Shadertoy's, which are not Scree's to ship.
namespace scree {

/// One of standInNames(). `layer` gives other noise for each slice of a volume.
Texels standInTexels(const std::string& name, int layer = 0);

/// The rock at a point of a solid that repeats every unit.
glm::u16vec4 rockAt(glm::dvec3 point);

}  // namespace scree
