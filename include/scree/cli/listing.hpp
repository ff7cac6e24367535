#pragma once

#include <string>

#include "scree/shader/library.hpp"

namespace scree {

/// What `scree list` prints: the names of everything, or the controls of a scene if one is given.
std::string listing(const Library& library, const Scene* scene, bool asJson);

}  // namespace scree
