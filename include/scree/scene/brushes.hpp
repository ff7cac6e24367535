#pragma once

#include "scree/scene/painting.hpp"

namespace scree {

/// The last two erase: the mask, and what Flatten and River did.
enum class Brush { Raise, Lower, Smooth, Flatten, Mask, River, Plant, Fell, Unmask, Restore };

/// One touch of a brush. Lengths are in world units.
struct Dab {
  Brush brush = Brush::Raise;
  glm::dvec2 position{0};
  double radius = 1;
  double amount = 0;  ///< at its middle: the height added, in radii, or else the share changed
  double level = 0;   ///< the height that Flatten and River bring the ground to
  /// If above 0, Raise and Lower fade out as the painting stands so many radii off the dab's rim.
  double tallest = 0;
};

/// The paintings with one more dab. A first dab fits the grid to a view `scale` units high.
Paintings painted(Paintings paintings, const Dab& dab, double scale);

}  // namespace scree
