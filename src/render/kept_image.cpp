#include "scree/render/kept_image.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace scree {

bool KeptImage::serves(const Frame& frame, const Motion& now, const Camera& camera,
                       double nearest) {
  constexpr double kNearestCloud = 2;  // world units
  if (drawnAt_ && frame.budget().reusesFrames) {
    const double angle =
        glm::radians(std::abs(now.bearing - drawnAt_->bearing)) +
        glm::distance(now.middle, drawnAt_->middle) / std::min(nearest, kNearestCloud) +
        kWindSpeed * glm::distance(now.wind, drawnAt_->wind) / kNearestCloud;
    if (angle / glm::length(camera.up) <= slip_) return true;
  }
  forget();
  return false;
}

}  // namespace scree
