#pragma once

#include <array>

#include "scree/base/raster.hpp"
#include "scree/base/shared.hpp"

namespace scree {

/// What the brushes have done to the land, on a grid that is anchored to the world and grows.
/// A mark's x is the height added, in world units; y, from 0 to 1, is how far the land is smoothed.
struct Painting {
  /// Paintings share the tiles that they have in common, so an undo step costs what it changed.
  struct Tile {
    static constexpr int kSide = 64;  // cells: 32 KiB a tile, and 17 KiB for the longest list
    std::array<glm::vec2, size_t{kSide} * kSide> marks{};
    size_t hash = 0;
  };

  double spacing = 1;  ///< world units between cells
  Rect cells;          ///< each lies at cell * spacing
  /// Those that hold the cells, row by row. Tile 0, 0 starts at cell 0, 0. A blank one is empty.
  std::vector<Shared<Tile>> tiles;
  size_t hash = 0;

  glm::vec2 at(glm::ivec2 cell) const;
  /// Every cell's mark, in one new block.
  Raster<glm::vec2> marks() const;
};

/// `first` is the south-west cell of the marks.
Shared<Painting> makePainting(double spacing, glm::ivec2 first, const Raster<glm::vec2>& marks);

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
