#include "scree/viewfinder/composition.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <glm/geometric.hpp>

namespace scree {
namespace {

// The points that each merit earns in full.
constexpr double kProminence = 1.5;
constexpr double kSummitRow = 1;
constexpr double kSummitHeight = 1;
constexpr double kMirrored = 0.4;
constexpr double kDepth = 1;
constexpr double kRidges = 0.8;
constexpr double kWater = 1.2;
constexpr double kRoughSea = 2.5;
constexpr double kForeground = 1;
constexpr double kCliffs = 0.8;
constexpr double kDrop = 2.5;
constexpr double kLitSubject = 1.2;
constexpr double kLitLand = 0.8;
// The points that a fault costs, if it fills the picture.
constexpr double kBlocked = 14;
constexpr double kMissing = 6;
constexpr double kCutOff = 4;

/// 0 up to `from`, and 1 from `to` on, either way round.
double ramp(double from, double to, double value) {
  return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

double bell(double middle, double width, double value) {
  const double away = (value - middle) / width;
  return 1 / (1 + away * away * away * away);
}

template <class Field>
double meanOf(std::span<const Column> columns, Field field) {
  double sum = 0;
  for (const Column& column : columns) sum += std::invoke(field, column);
  return sum / static_cast<double>(columns.size());
}

/// 1 if the land is shared evenly between near, middle and far, and 0 if it is all at one depth.
double depthEntropy(std::span<const Column> columns) {
  decltype(Column::depths) shares{};
  double total = 0;
  for (size_t band = 0; band < shares.size(); ++band) {
    shares.at(band) = meanOf(columns, [&](const Column& each) { return each.depths.at(band); });
    total += shares.at(band);
  }
  double entropy = 0;
  for (const double share : shares) {
    if (share > 0) entropy -= share / total * std::log(share / total);
  }
  return entropy / std::log(shares.size());
}

/// The summit that serves best: it stands free, off the edges, with sky above it.
Composition bestSummit(const Sight& sight, std::span<const Column> columns) {
  constexpr double kFullProminence = 0.16;  // rows above the higher of its two saddles
  const double horizon = std::clamp(sight.lens().horizon(), -0.5, 0.4);
  const glm::dvec2 heights = sight.survey().heights();
  const double highest = std::ranges::max(columns, {}, &Column::skyline).skyline;
  const auto lowest = [](std::span<const Column> side) {
    return std::ranges::min_element(side, {}, &Column::skyline)->skyline;
  };
  Composition best{0, columns[columns.size() / 2].summit};
  const size_t flank = columns.size() / 4;
  for (size_t i = flank; i + flank < columns.size(); ++i) {
    const Column& peak = columns[i];
    if (peak.skyline < columns[i - 1].skyline || peak.skyline < columns[i + 1].skyline) continue;
    // Saddles close by count for as much as far ones, so a horn beats a dome.
    const double wide = std::max(lowest(columns.first(i)), lowest(columns.subspan(i + 1)));
    const double close =
        (lowest(columns.subspan(i - flank, flank)) + lowest(columns.subspan(i + 1, flank))) / 2;
    const double stands = ramp(0, kFullProminence, peak.skyline - (wide + close) / 2);
    const double rise = (peak.skyline - horizon) / (0.5 - horizon);
    const double merits = kProminence * stands + kSummitRow * bell(0.58, 0.22, rise) +
                          kSummitHeight * ramp(heights.x, heights.y, peak.summit.z) +
                          kMirrored * ramp(0, 0.25, peak.water);
    // A knoll nearby is no subject, nor is a summit under a higher slope.
    const double score = merits * ramp(0.08, 0.25, peak.summitDistance / sight.survey().reach()) *
                         (1 - 0.6 * ramp(0, 0.12, highest - peak.skyline));
    if (score > best.score) best = {score, peak.summit};
  }
  return best;
}

}  // namespace

Composition compose(const Sight& sight, std::span<const Column> columns) {
  const Lens& lens = sight.lens();
  // A camera that looks down wants a rim and a gulf, where one that looks up wants a summit.
  const double overlook = ramp(-0.06, -0.2, lens.tilt);
  Composition picture = bestSummit(sight, columns);
  picture.score *= 1 - 0.8 * overlook;
  picture.score += kDrop * overlook * ramp(0, 0.3, meanOf(columns, &Column::drop));

  const double below = std::clamp(0.5 + lens.horizon(), 0.1, 1.0);
  const double water = meanOf(columns, &Column::water) / below;
  const double foreground = meanOf(columns, &Column::foreground) / below;
  picture.score += (kWater + kRoughSea * ramp(0.4, 0.7, lens.waves)) *
                   ramp(0, 0.4 - 0.25 * overlook, water) * (1 - 0.5 * ramp(0.8, 1, water));
  picture.score += kForeground * ramp(0, 0.15, foreground) * ramp(0.8, 0.45, foreground);
  picture.score += kDepth * depthEntropy(columns);
  picture.score += kRidges * ramp(0, 2, meanOf(columns, &Column::ridges));
  picture.score += kCliffs * ramp(0, 0.25, meanOf(columns, &Column::cliffs));

  // Something close may frame the picture at its sides, but not stand in its middle.
  const std::span middle = columns.subspan(columns.size() / 4, columns.size() / 2 + 1);
  picture.score -=
      kBlocked * (0.6 * meanOf(columns, &Column::blocked) + 0.4 * meanOf(middle, &Column::blocked));
  picture.score -= kMissing * meanOf(columns, &Column::missing);
  if (lens.horizon() < 0.45) {
    const double highest = std::ranges::max(columns, {}, &Column::skyline).skyline;
    picture.score -= kCutOff * ramp(std::max(0.38, lens.horizon()), 0.5, highest);
  }
  return picture;
}

double lightScore(const Sight& sight, std::span<const Seen> seen, glm::dvec3 subject,
                  glm::dvec3 toSun) {
  constexpr double kSubjectRadius = 0.45;  // in reliefs
  constexpr double kTiny = 1e-9;
  const glm::dvec2 heights = sight.survey().heights();
  glm::dvec2 onSubject(0, kTiny);  // the lit share, and the whole
  glm::dvec2 onLand(0, kTiny);
  for (const Seen& piece : seen) {
    const glm::dvec2 shares = piece.share * glm::dvec2(sight.sunlightAt(piece.point, toSun), 1);
    onLand += shares;
    if (glm::distance(piece.point, subject) < kSubjectRadius * (heights.y - heights.x))
      onSubject += shares;
  }
  return kLitSubject * ramp(0, 0.6, onSubject.x / onSubject.y) +
         kLitLand * ramp(0, 0.45, onLand.x / onLand.y);
}

}  // namespace scree
