#pragma once

#include "scree/scene/scene.hpp"

namespace scree {

/// A viewpoint is the viewfinder's to vary, which needs the GPU, so varied() leaves it alone.
enum class Aspect { Seed, Shape, Light, Colours, Viewpoint };

/// A scene near this one. `amount` runs from 0 to 1, and each `number` gives another.
Scene varied(Scene scene, Aspect aspect, double amount, unsigned number);

}  // namespace scree
