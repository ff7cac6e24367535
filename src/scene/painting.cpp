#include "scree/scene/painting.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

constexpr int kSplineReach = 2;  // cells that lib/spline.glsl reads on each side

template <class Visit>
void forEachCell(const Rect& rect, Visit visit) {
  for (int y = rect.low.y; y < rect.high.y; ++y) {
    for (int x = rect.low.x; x < rect.high.x; ++x) visit(glm::ivec2(x, y));
  }
}

Painting grownToHold(const Painting& from, const Rect& touched) {
  // The blank rim makes the ground beyond the grid read as unpainted.
  const Rect needed = touched.grown(kSplineReach);
  if (from.cells().contains(needed)) return from;
  const Rect cells = from.cells().joined(needed);
  if (std::max(cells.size().x, cells.size().y) > limits::kPaintingSide) {
    throw Error("a painting spans at most {:.3g} units; paint nearer to it, or clear it",
                limits::kPaintingSide * from.spacing);
  }
  Painting to{from.spacing, cells.low, Raster<glm::vec2>(cells.size())};
  forEachCell(from.cells(), [&](glm::ivec2 cell) { to.marks[cell - to.first] = from.at(cell); });
  return to;
}

}  // namespace

glm::vec2 Painting::at(glm::ivec2 cell) const {
  return cells().contains({cell, cell + 1}) ? marks[cell - first] : glm::vec2(0);
}

Shared<Painting> makePainting(Painting painting) {
  painting.hash =
      std::hash<std::string_view>()(painting.marks.bytes()) ^
      std::hash<std::string>()(fmt::format("{} {} {} {}", painting.spacing, painting.first.x,
                                           painting.first.y, painting.marks.size.x));
  return Shared(std::move(painting));
}

Shared<Painting> painted(const Shared<Painting>& before, const Dab& dab, double scale) {
  constexpr double kCellsAcrossView = 128;
  Painting blank;
  blank.spacing = std::exp2(std::round(std::log2(scale / kCellsAcrossView)));
  const Painting& old = before ? *before : blank;
  const glm::dvec2 middle = dab.position / old.spacing;
  const double radius = std::max(dab.radius / old.spacing, 2.0);
  const Rect touched = Rect::around(middle - radius, middle + radius);
  Painting next = grownToHold(old, touched);
  const int blur = std::max(1, static_cast<int>(radius / 4));

  forEachCell(touched, [&](glm::ivec2 cell) {
    const double inside = std::max(0.0, 1 - glm::distance(glm::dvec2(cell), middle) / radius);
    const auto weight = static_cast<float>(dab.amount * inside * inside * (3 - 2 * inside));
    glm::vec2& mark = next.marks[cell - next.first];
    if (dab.brush == Brush::Smooth) {
      float mean = 0;
      forEachCell({Size(-1), Size(2)},
                  [&](glm::ivec2 step) { mean += old.at(cell + step * blur).x / 9; });
      mark = glm::mix(mark, glm::vec2(mean, 1), std::min(weight, 1.0F));
    } else {
      mark.x += weight * static_cast<float>(dab.brush == Brush::Raise ? dab.radius : -dab.radius);
      mark.y *= std::max(0.0F, 1 - 4 * weight);  // new ground erodes again
    }
  });
  return makePainting(std::move(next));
}

Rect changedGround(const Shared<Painting>& a, const Shared<Painting>& b, double spacing) {
  const auto onGround = [&](const Rect& cells, double from) {
    if (cells.empty()) return cells;
    const Rect read = cells.grown(kSplineReach);
    return Rect::around(glm::dvec2(read.low) * from / spacing,
                        glm::dvec2(read.high) * from / spacing);
  };
  if (a == b) return {};
  if (!a || !b || a->spacing != b->spacing) {
    return (a ? onGround(a->cells(), a->spacing) : Rect{})
        .joined(b ? onGround(b->cells(), b->spacing) : Rect{});
  }
  Rect changed;
  for (const Rect& cells : {a->cells(), b->cells()}) {
    forEachCell(cells, [&](glm::ivec2 cell) {
      if (a->at(cell) != b->at(cell)) changed = changed.joined({cell, cell + 1});
    });
  }
  return onGround(changed, a->spacing);
}

}  // namespace scree
