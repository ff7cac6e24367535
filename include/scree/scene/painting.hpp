#pragma once

#include <algorithm>
#include <array>
#include <functional>

#include "scree/base/raster.hpp"
#include "scree/base/shared.hpp"

namespace scree {

/// What the brushes have done to the land, on a grid that is anchored to the world and grows.
/// What a mark means depends on its PaintChannel.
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

/// A terrain has a painting for each of these, whose marks are:
enum class PaintChannel {
  Heights,    ///< the height added, in world units; and how far the land is smoothed, from 0 to 1
  Levelling,  ///< the height that it is levelled to, times a weight; and that weight
  Stencil,    ///< the mask; and a river, which is 1 along its middle and a half at its shore
  Planting    ///< from -1 where the trees are felled to 1 where they are planted; and nothing
};

/// As scene files and shaders name them.
constexpr std::array kPaintChannelNames = {"painting", "levelling", "stencil", "planting"};

struct Paintings : std::array<Shared<Painting>, kPaintChannelNames.size()> {
  Shared<Painting>& of(PaintChannel channel) { return at(static_cast<size_t>(channel)); }
  const Shared<Painting>& of(PaintChannel channel) const {
    return at(static_cast<size_t>(channel));
  }
  bool any() const {
    return std::ranges::any_of(*this, [](const auto& each) { return static_cast<bool>(each); });
  }
};

/// The painting with `change(cell, mark)` applied to the cells in `touched`; it grows to hold them.
Shared<Painting> repainted(const Painting& from, const Rect& touched,
                           const std::function<void(glm::ivec2, glm::vec2&)>& change);

/// The cells, `spacing` apart, of all the ground that differs under the two.
Rect changedGround(const Paintings& a, const Paintings& b, double spacing);

}  // namespace scree
