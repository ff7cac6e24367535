#include <algorithm>
#include <cmath>

#include <glm/glm.hpp>

#include "parts.hpp"

namespace scree::ui {
namespace {

/// Dabs along a line, so that a fast stroke is unbroken and any frame rate paints alike.
void dabAlong(const Ui& ui, Brush brush, const HeightSample& from, const HeightSample& to) {
  constexpr double kDabsToRadius = 5;
  constexpr double kBlendingRate = 6;  // against that of raising
  const double scale = ui.scene.number("scale");
  Dab dab{brush, to.position, ui.state.sizeInHand() * scale};
  const double radii = glm::distance(from.position, to.position) / dab.radius;
  const double spread = brush == Brush::River ? 3 * kDabsToRadius : kDabsToRadius;
  const int dabs = std::clamp(static_cast<int>(std::ceil(spread * radii)), 1, 400);
  const bool lifts = brush == Brush::Raise || brush == Brush::Lower;
  dab.amount = ui.state.brushFlow * (lifts ? 1 : kBlendingRate) *
               (std::min<double>(ImGui::GetIO().DeltaTime, 0.1) + 0.3 * std::min(radii, 8.0)) /
               dabs;
  // From the ground, a hill that looks modest on the map is a tower.
  if (lifts && ui.scene.shows(View::Vista)) {
    constexpr double kGentleRate = 0.3;
    constexpr double kTallest = 0.35;  // radii, at which a dab's flanks slope at 28 degrees
    dab.amount *= kGentleRate;
    dab.tallest = kTallest;
  }
  ui.state.attempt([&] {
    for (int i = 1; i <= dabs; ++i) {
      const double along = static_cast<double>(i) / dabs;
      dab.position = glm::mix(from.position, to.position, along);
      dab.level = glm::mix(from.height, to.height, along);
      ui.scene.terrain().paintings = painted(ui.scene.terrain().paintings, dab, scale);
    }
  });
}

}  // namespace

void stroke(const Ui& ui, glm::dvec2 from, glm::dvec2 to) {
  constexpr std::array kWithShift = {Brush::Lower,  Brush::Raise,   Brush::Smooth, Brush::Restore,
                                     Brush::Unmask, Brush::Restore, Brush::Fell,   Brush::Plant};
  const Brush brush =
      ImGui::GetIO().KeyShift ? kWithShift.at(static_cast<size_t>(ui.state.brush)) : ui.state.brush;
  if (brush != Brush::Flatten && brush != Brush::River) return dabAlong(ui, brush, {from}, {to});

  // These two need heights, which arrive a moment after the mouse has passed.
  const std::optional<HeightSample>& measured = ui.status.underMouse;
  std::optional<HeightSample>& end = ui.state.strokeEnd;
  const double near = 0.25 * ui.state.sizeInHand() * ui.scene.number("scale");
  if (!measured || (!end && glm::distance(measured->position, to) > near)) return;
  const HeightSample last = end.value_or(*measured);
  const HeightSample next =
      brush == Brush::Flatten
          ? HeightSample{to, last.height}
          : HeightSample{measured->position, std::min(last.height, measured->height)};
  if (std::exchange(end, next) != next) dabAlong(ui, brush, last, next);
}

}  // namespace scree::ui
