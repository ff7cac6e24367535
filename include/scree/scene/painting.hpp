#pragma once

#include "scree/base/raster.hpp"
#include "scree/base/shared.hpp"

namespace scree {

/// What the brushes have done to the land, on a grid that is anchored to the world and grows.
struct Painting {
  double spacing = 1;   ///< world units between cells
  glm::ivec2 first{0};  ///< the south-west cell lies at first * spacing
  /// x is the height added, in world units; y, from 0 to 1, is how far the land is smoothed.
  Raster<glm::vec2> marks;
  size_t hash = 0;

  Rect cells() const { return {first, first + marks.size}; }
  glm::vec2 at(glm::ivec2 cell) const;
};

/// Computes the hash.
Shared<Painting> makePainting(Painting painting);

enum class Brush { Raise, Lower, Smooth };

/// One touch of a brush. Lengths are in world units.
struct Dab {
  Brush brush = Brush::Raise;
  glm::dvec2 position{0};
  double radius = 1;
  double amount = 0;  ///< at its middle: the height added, in radii, or the share smoothed away
};

/// The painting with one more dab. A first dab fits the grid to a view `scale` units high.
Shared<Painting> painted(const Shared<Painting>& before, const Dab& dab, double scale);

/// The cells, `spacing` apart, of all the ground that differs under the two paintings.
Rect changedGround(const Shared<Painting>& a, const Shared<Painting>& b, double spacing);

}  // namespace scree
