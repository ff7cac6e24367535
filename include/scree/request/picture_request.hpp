#pragma once

#include <optional>

#include "scree/base/rect.hpp"
#include "scree/base/system.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

constexpr double kUsualRound = 20;  // seconds of a flight, a turn or a day
constexpr Size kUsualPanorama(4096, 2048);

/// A picture or a video as the user asks for it. The extension gives the format.
struct PictureRequest {
  Path output;
  Size size{1920, 1080};
  std::optional<int> samples = {};
  std::optional<double> duration =
      {};  ///< seconds; with a picture's extension, gives numbered frames
  int fps = 30;
  bool loop = false;
  LoopKind loopKind = LoopKind::Drift;
  bool fromStart = true;  ///< a video of a scene with keys begins at time 0
  bool panorama = false;  ///< all around the vista's eye, in the equirectangular projection
};

}  // namespace scree
