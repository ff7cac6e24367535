#pragma once

#include "scree/input/scene_options.hpp"

namespace scree {

/// Opens the window, and returns when it is closed. With no options it brings back the last scene.
void runViewer(const SceneOptions& options, std::optional<double> time);

}  // namespace scree
