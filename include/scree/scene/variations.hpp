#pragma once

#include "scree/scene/scene.hpp"

namespace scree {

enum class Aspect { Seed, Shape, Light, Colours };

/// A scene near this one. `amount` runs from 0 to 1, and each `number` gives another.
Scene varied(Scene scene, Aspect aspect, double amount, unsigned number);

}  // namespace scree
