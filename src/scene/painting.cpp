#include "scree/scene/painting.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

constexpr int kSplineRadius = 2;  // cells that ground/spline.glsl reads on each side

template <class Visit>
void forEachCell(const Rect& rect, Visit visit) {
  for (int y = rect.low.y; y < rect.high.y; ++y) {
    for (int x = rect.low.x; x < rect.high.x; ++x) visit(glm::ivec2(x, y));
  }
}

using Tile = Painting::Tile;

Rect tilesOver(const Rect& cells) {
  if (cells.empty()) return {};
  const Size side(Tile::kSide);
  return {roundedDown(cells.low, side) / side, roundedDown(cells.high - 1, side) / side + 1};
}

Rect cellsOfTile(glm::ivec2 tile) {
  return {tile * Tile::kSide, (tile + 1) * Tile::kSide};
}

/// Where a cell of a rectangle stands, counted row by row.
size_t indexIn(const Rect& rect, glm::ivec2 cell) {
  return static_cast<size_t>(cell.y - rect.low.y) * rect.size().x + (cell.x - rect.low.x);
}

const Shared<Tile>& tileAt(const Painting& painting, glm::ivec2 tile) {
  static const Shared<Tile> kBlank;
  const Rect all = tilesOver(painting.cells);
  return all.contains({tile, tile + 1}) ? painting.tiles[indexIn(all, tile)] : kBlank;
}

template <class Item>
size_t hashOfBytes(std::span<const Item> items) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

/// `from` on a grid of `cells`, with `change(cell, mark)` applied to those in `touched`.
template <class Change>
Shared<Painting> onGrid(const Painting& from, const Rect& cells, const Rect& touched,
                        Change change) {
  static const size_t kBlankHash = hashOfBytes<glm::vec2>(Tile().marks);
  Painting to{from.spacing, cells, {}};
  to.tiles.reserve(tilesOver(cells).area());
  std::vector<size_t> hashes;
  forEachCell(tilesOver(cells), [&](glm::ivec2 index) {
    Shared<Tile>& tile = to.tiles.emplace_back(tileAt(from, index));
    const Rect whole = cellsOfTile(index);
    if (const Rect part = whole.within(touched); !part.empty()) {
      Tile next = tile ? *tile : Tile();
      forEachCell(part, [&](glm::ivec2 cell) { change(cell, next.marks[indexIn(whole, cell)]); });
      next.hash = hashOfBytes<glm::vec2>(next.marks);
      if (next.hash != tile.hash()) tile = next.hash == kBlankHash ? Shared<Tile>() : Shared(next);
    }
    hashes.push_back(tile.hash());
  });
  to.hash = hashOfBytes<size_t>(hashes) ^
            std::hash<std::string>()(fmt::format("{} {} {} {} {}", to.spacing, cells.low.x,
                                                 cells.low.y, cells.high.x, cells.high.y));
  return Shared(std::move(to));
}

Rect grownToHold(const Painting& from, const Rect& touched) {
  // The blank rim makes the ground beyond the grid read as unpainted.
  const Rect cells = from.cells.joined(touched.grown(kSplineRadius));
  if (std::max(cells.size().x, cells.size().y) > limits::kPaintingSide) {
    throw Error("a painting spans at most {:.3g} units; paint nearer to it, or clear it",
                limits::kPaintingSide * from.spacing);
  }
  return cells;
}

}  // namespace

glm::vec2 Painting::at(glm::ivec2 cell) const {
  const glm::ivec2 index = roundedDown(cell, Size(Tile::kSide)) / Tile::kSide;
  const Shared<Tile>& tile = tileAt(*this, index);
  return tile ? tile->marks[indexIn(cellsOfTile(index), cell)] : glm::vec2(0);
}

Raster<glm::vec2> Painting::marks() const {
  Raster<glm::vec2> all(cells.size());
  forEachCell(tilesOver(cells), [&](glm::ivec2 index) {
    const Shared<Tile>& tile = tileAt(*this, index);
    const Rect whole = cellsOfTile(index);
    const Rect part = whole.within(cells);
    for (glm::ivec2 row = part.low; tile && row.y < part.high.y; ++row.y)
      std::copy_n(&tile->marks[indexIn(whole, row)], part.size().x, &all[row - cells.low]);
  });
  return all;
}

Shared<Painting> makePainting(double spacing, glm::ivec2 first, const Raster<glm::vec2>& marks) {
  const Rect cells = Rect::ofSize(marks.size).moved(first);
  return onGrid({spacing, {}, {}}, cells, cells,
                [&](glm::ivec2 cell, glm::vec2& mark) { mark = marks[cell - first]; });
}

namespace {

Rect changedUnder(const Shared<Painting>& a, const Shared<Painting>& b, double spacing) {
  const auto onGround = [&](const Rect& cells, double from) {
    if (cells.empty()) return cells;
    const Rect read = cells.grown(kSplineRadius);
    return Rect::around(glm::dvec2(read.low) * from / spacing,
                        glm::dvec2(read.high) * from / spacing);
  };
  if (a == b) return {};
  if (!a || !b || a->spacing != b->spacing) {
    return (a ? onGround(a->cells, a->spacing) : Rect{})
        .joined(b ? onGround(b->cells, b->spacing) : Rect{});
  }
  Rect changed;
  for (const Rect& cells : {a->cells, b->cells}) {
    forEachCell(tilesOver(cells), [&](glm::ivec2 index) {
      const Shared<Tile>& one = tileAt(*a, index);
      const Shared<Tile>& other = tileAt(*b, index);
      if (one == other) return;
      const Rect whole = cellsOfTile(index);
      forEachCell(whole, [&](glm::ivec2 cell) {
        const size_t at = indexIn(whole, cell);
        if ((one ? one->marks[at] : glm::vec2(0)) != (other ? other->marks[at] : glm::vec2(0)))
          changed = changed.joined({cell, cell + 1});
      });
    });
  }
  return onGround(changed, a->spacing);
}

}  // namespace

Shared<Painting> repainted(const Painting& from, const Rect& touched,
                           const std::function<void(glm::ivec2, glm::vec2&)>& change) {
  return onGrid(from, grownToHold(from, touched), touched, change);
}

Rect changedGround(const Paintings& a, const Paintings& b, double spacing) {
  Rect changed;
  for (size_t i = 0; i < a.size(); ++i)
    changed = changed.joined(changedUnder(a.at(i), b.at(i), spacing));
  return changed;
}

}  // namespace scree
