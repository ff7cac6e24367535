#pragma once

#include <optional>

#include "scree/base/rect.hpp"
#include "scree/base/system.hpp"

namespace scree {

/// A picture or a video as the user asks for it. The extension gives the format.
struct PictureRequest {
  Path output;
  Size size{1920, 1080};
  std::optional<int> samples = {};
  std::optional<double> duration =
      {};  ///< seconds; with a picture's extension, gives numbered frames
  int fps = 30;
  bool loop = false;
};

}  // namespace scree
