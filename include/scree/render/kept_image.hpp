#pragma once

#include <optional>

#include "scree/render/frame.hpp"
#include "scree/scene/camera.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

/// Decides whether a late frame may reuse an image that an earlier one drew, such as the clouds.
class KeptImage {
public:
  /// `slip` is how far the image may have moved before it must be drawn again, in image heights.
  explicit KeptImage(double slip) : slip_(slip) {}

  /// Whether the image still serves. If not, it is forgotten until drawnAt() is called.
  /// `nearest` is the distance to the nearest thing in it, in world units.
  bool serves(const Frame& frame, const Motion& now, const Camera& camera, double nearest);
  void drawnAt(const Motion& motion) { drawnAt_ = motion; }
  void forget() { drawnAt_.reset(); }

private:
  double slip_;
  std::optional<Motion> drawnAt_;
};

}  // namespace scree
