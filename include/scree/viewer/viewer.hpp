#pragma once

#include "scree/input/scene_options.hpp"

namespace scree {

/// When and where in its scene the window opens.
struct ViewerStart {
  std::optional<double> time;
  std::optional<int> viewRank;  ///< among the viewfinder's, from 1
  bool tours = false;
};

/// Opens the window, and returns when it is closed. With no options it brings back the last scene.
void runViewer(const SceneOptions& options, const ViewerStart& start);

}  // namespace scree
