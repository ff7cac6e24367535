#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "scree/base/rect.hpp"

namespace scree {

/// A grid of values. Row 0 is the southern one.
template <class Cell>
struct Raster {
  Size size{0};
  std::vector<Cell> cells;

  Raster() = default;
  explicit Raster(Size sides)
      : size(sides), cells(static_cast<size_t>(sides.x) * sides.y, Cell(0)) {}

  Cell& operator[](glm::ivec2 at) { return cells[static_cast<size_t>(at.y) * size.x + at.x]; }
  const Cell& operator[](glm::ivec2 at) const {
    return cells[static_cast<size_t>(at.y) * size.x + at.x];
  }

  /// The cell, or the nearest one on the edge.
  const Cell& clamped(glm::ivec2 at) const { return (*this)[glm::clamp(at, Size(0), size - 1)]; }

  /// Interpolated between cells, whose middles are at whole numbers.
  Cell bilinear(glm::dvec2 at) const {
    const glm::ivec2 cell(glm::floor(at));
    const glm::vec2 part(at - glm::dvec2(cell));
    const auto row = [&](int up) {
      return glm::mix(clamped(cell + Size(0, up)), clamped(cell + Size(1, up)), part.x);
    };
    return glm::mix(row(0), row(1), part.y);
  }

  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(Cell)};
  }
};

/// Turns an image upside down. Files start at the top, and OpenGL and Rasters at the bottom.
template <class Item>
void flipRows(std::vector<Item>& items, size_t rowLength) {
  Item* bottom = items.data() + items.size();
  for (Item* top = items.data(); top + rowLength < bottom; top += rowLength) {
    bottom -= rowLength;
    std::swap_ranges(top, top + rowLength, bottom);
  }
}

}  // namespace scree
