#pragma once

#include <string_view>

#include "scree/scene/scene.hpp"

namespace scree {

/// Sets the sun, the moon and the season as they are at a time and a place, both as the user typed
/// them. With no place it takes the heightmap's. Throws a UsageError, and then changes nothing.
/// A keyed control gets a key, or else loses its keys.
void setRealSky(Scene& scene, std::string_view when, std::string_view where, bool keepsKeys);

}  // namespace scree
