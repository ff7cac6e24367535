#include "scree/scene/brushes.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace scree {
namespace {

// Shares of a dab's radius.
constexpr double kFlatCore = 0.6;
constexpr double kFloodPlain = 0.3;
constexpr double kRiverShore = 0.2;

/// The least radius of a dab, in cells. A river's channel is a fifth of that, and must span a cell
/// to hold water.
constexpr double kLeastRadius = 2;
constexpr double kLeastRiverRadius = 4;

/// A dab, and the spacing of the grid for any paint channel that it is the first to touch.
struct Touch : Dab {
  double spacing = 1;

  /// Applies `change(cell, mark, inside)` under it; `inside` is 0 at its rim and 1 at its middle.
  template <class Change>
  void on(Shared<Painting>& painting, Change change) const {
    const Painting old = painting ? *painting : Painting{spacing, {}, {}};
    const glm::dvec2 middle = position / old.spacing;
    const double cells =
        std::max(radius / old.spacing, brush == Brush::River ? kLeastRiverRadius : kLeastRadius);
    painting = repainted(
        old, Rect::around(middle - cells, middle + cells), [&](glm::ivec2 cell, glm::vec2& mark) {
          change(cell, mark, std::max(0.0, 1 - glm::distance(glm::dvec2(cell), middle) / cells));
        });
  }

  float weight(double inside) const {
    return static_cast<float>(amount * inside * inside * (3 - 2 * inside));
  }

  /// Moves one part of each mark toward a goal.
  void blend(Shared<Painting>& painting, glm::bvec2 parts, float goal) const {
    if (!painting && goal == 0) return;
    on(painting, [&](glm::ivec2 /*cell*/, glm::vec2& mark, double inside) {
      mark = glm::mix(mark, glm::vec2(goal), glm::vec2(parts) * std::min(weight(inside), 1.0F));
    });
  }
};

/// How far the painted height at a dab's middle is above that of its rim, in radii.
double prominence(const Painting& heights, const Dab& dab) {
  const auto at = [&](glm::dvec2 way) {
    return heights.at(glm::ivec2(glm::round((dab.position + dab.radius * way) / heights.spacing)))
        .x;
  };
  return (at({0, 0}) - (at({1, 0}) + at({0, 1}) + at({-1, 0}) + at({0, -1})) / 4) / dab.radius;
}

void lift(Shared<Painting>& heights, const Touch& touch, double height) {
  if (touch.tallest > 0 && heights) {
    const double reached = std::copysign(1.0, height) * prominence(*heights, touch) / touch.tallest;
    height *= std::clamp(1 - reached, 0.0, 1.0);
  }
  touch.on(heights, [&](glm::ivec2 /*cell*/, glm::vec2& mark, double inside) {
    mark.x += touch.weight(inside) * static_cast<float>(height);
    mark.y *= std::max(0.0F, 1 - 4 * touch.weight(inside));  // new ground erodes again
  });
}

void smooth(Shared<Painting>& heights, const Touch& touch) {
  const Painting old = heights ? *heights : Painting{touch.spacing, {}, {}};
  const int blur = std::max(1, static_cast<int>(touch.radius / old.spacing / 4));
  touch.on(heights, [&](glm::ivec2 cell, glm::vec2& mark, double inside) {
    float mean = 0;
    for (int i = 0; i < 9; ++i) mean += old.at(cell + (glm::ivec2(i % 3, i / 3) - 1) * blur).x / 9;
    mark = glm::mix(mark, glm::vec2(mean, 1), std::min(touch.weight(inside), 1.0F));
  });
}

/// Level within the core. Where dabs meet, the nearer one decides, but a river never rises.
void level(Shared<Painting>& levelling, const Touch& touch, double core) {
  touch.on(levelling, [&](glm::ivec2 /*cell*/, glm::vec2& mark, double inside) {
    const double weight = std::min(inside / (1 - core), 1.0);
    if (weight == 0) return;
    const double old = mark.y > 0 ? mark.x / mark.y : touch.level;
    const double goal =
        touch.brush == Brush::River && mark.y == 1 ? std::min(old, touch.level) : touch.level;
    const double pull = std::pow(weight, 4) * (1 - mark.y);
    const double share = weight == 1 ? 1 : pull / (pull + std::pow(mark.y, 4) * (1 - weight));
    mark.y = std::max(mark.y, static_cast<float>(weight));
    mark.x = static_cast<float>(glm::mix(old, goal, share) * mark.y);
  });
}

void digChannel(Shared<Painting>& stencil, const Touch& touch) {
  touch.on(stencil, [](glm::ivec2 /*cell*/, glm::vec2& mark, double inside) {
    mark.y = std::max(mark.y, static_cast<float>(1 - (1 - inside) / (2 * kRiverShore)));
  });
}

}  // namespace

Paintings painted(Paintings paintings, const Dab& dab, double scale) {
  constexpr double kCellsAcrossView = 128;
  const Touch touch{dab, std::exp2(std::round(std::log2(scale / kCellsAcrossView)))};
  Shared<Painting>& heights = paintings.of(PaintChannel::Heights);
  Shared<Painting>& levelling = paintings.of(PaintChannel::Levelling);
  Shared<Painting>& stencil = paintings.of(PaintChannel::Stencil);
  switch (dab.brush) {
    case Brush::Raise:
      lift(heights, touch, dab.radius);
      break;
    case Brush::Lower:
      lift(heights, touch, -dab.radius);
      break;
    case Brush::Smooth:
      smooth(heights, touch);
      break;
    case Brush::Flatten:
      level(levelling, touch, kFlatCore);
      touch.blend(stencil, {false, true}, 0);
      break;
    case Brush::Mask:
      touch.blend(stencil, {true, false}, 1);
      break;
    case Brush::Unmask:
      touch.blend(stencil, {true, false}, 0);
      break;
    case Brush::River:
      level(levelling, touch, kFloodPlain);
      digChannel(stencil, touch);
      break;
    case Brush::Plant:
    case Brush::Fell:
      touch.blend(paintings.of(PaintChannel::Planting), {true, false},
                  dab.brush == Brush::Plant ? 1 : -1);
      break;
    case Brush::Restore:
      touch.blend(levelling, {true, true}, 0);
      touch.blend(stencil, {false, true}, 0);
      break;
  }
  return paintings;
}

}  // namespace scree
