#pragma once

#include <memory>

#include "scree/scene/heightmap.hpp"

namespace scree {

/// Where the rain on a heightmap goes: its streams, and the lakes in its basins.
struct Drainage {
  static constexpr int kNone = -1;

  /// A sample that a stream passes through.
  struct Node {
    glm::ivec2 sample{0};
    glm::vec2 position{0};  ///< in samples; within half a sample of its own, on a smoother line
    float level = 0;        ///< of the water, in metres; it never rises downstream
    float catchment = 0;    ///< the samples that drain through it
    int down = kNone;       ///< none where it leaves the map
    int up = kNone;         ///< the largest of those that flow into it
  };

  struct Lake {
    glm::vec2 deepest{0};  ///< in samples
    float level = 0;       ///< in metres
  };

  std::vector<Node> nodes;  ///< each comes after the one that it flows to
  std::vector<Lake> lakes;
  Raster<int> lakeAt;  ///< the lake over each sample, or none

  /// The catchment at which a river usually begins, in samples. The nodes go down to a sixth of it.
  double usualSource = 0;
};

/// Works it out, unless this heightmap was also the last one asked for.
std::shared_ptr<const Drainage> drainageOf(const Heightmap& map);

}  // namespace scree
