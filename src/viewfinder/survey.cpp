#include "scree/viewfinder/survey.hpp"

#include <algorithm>
#include <cmath>

#include "scree/base/limits.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

constexpr int kNearCells = 352;
constexpr int kFarCells = 192;
constexpr double kNearRadius = 1.25;  // in reaches
constexpr double kFarRadius = 3.5;    // in reaches

/// Higher mountains are seen from further away, and a higher eye sees more of them.
double usualReach(const Scene& scene, glm::dvec2 relief) {
  constexpr double kInReliefs = 4;
  constexpr double kInClearances = 5;
  constexpr glm::dvec2 kRange(1.5, 6);  // world units
  return std::max(std::clamp(kInReliefs * (relief.y - relief.x), kRange.x, kRange.y),
                  kInClearances * clearanceOf(scene));
}

const Scene& withTerrain(const Scene& scene) {
  if (scene.isForeign()) throw UsageError("a view or a tour needs a terrain");
  return scene;
}

}  // namespace

bool SurveyGrid::holds(glm::dvec2 place) const {
  return std::abs(place.x - middle.x) < radius && std::abs(place.y - middle.y) < radius;
}

Cover SurveyGrid::at(glm::dvec2 place) const {
  const auto last = static_cast<float>(cells) - 1e-3F;
  const glm::vec2 node = glm::clamp(glm::vec2((place - middle + radius) / spacing()), 0.F, last);
  const glm::ivec2 cell(node);
  const glm::vec2 part = node - glm::vec2(cell);
  const Cover* south = &nodes[static_cast<size_t>(cell.y) * (cells + 1) + cell.x];
  const Cover* north = south + cells + 1;
  const auto mixed = [&](float Cover::*field) {
    return glm::mix(glm::mix(south[0].*field, south[1].*field, part.x),
                    glm::mix(north[0].*field, north[1].*field, part.x), part.y);
  };
  return {mixed(&Cover::height), mixed(&Cover::wet), mixed(&Cover::trees)};
}

Survey::Survey(Gpu& gpu, const Scene& scene)
    : sampler_(gpu, withTerrain(scene), kNearCells),
      landEnds_(limits::kNumber),
      reach_(usualReach(scene, sampler_.land().relief())) {
  glm::dvec2 middle = motionOf(scene).middle;
  double range = kFarRadius * reach_;
  if (const auto& map = scene.terrain().heightmap) {
    const glm::dvec2 half = map->extent() / 2.0;
    const double longer = std::max(half.x, half.y);
    Sea sea;
    sea.update(gpu, scene, sampler_.land().relief());
    if (!sea.mirrors()) landEnds_ = half;
    middle = glm::clamp(middle, -half, half);
    reach_ = std::min(reach_, 1.5 * longer);
    range = std::min(range, 3 * longer);
  }
  near_ = {middle, 0, kNearCells};
  far_ = {middle, range, kFarCells};
}

Work Survey::fill(SurveyGrid& grid) {
  Samples samples = {{Map::Height, {}}, {Map::Water, {}}, {Map::Trees, {}}};
  const Lattice lattice{grid.middle - grid.radius, glm::dvec2(grid.spacing()), grid.spacing()};
  co_yield sampler_.read(lattice, Rect::ofSize(Size(grid.cells + 1)), samples);
  const std::vector<float>& heights = samples[Map::Height];
  const std::vector<float>& depths = samples[Map::Water];
  const std::vector<float>& trees = samples[Map::Trees];
  const auto finite = [](float value) { return std::isfinite(value) ? value : 0; };
  grid.nodes.resize(heights.size());
  for (size_t i = 0; i < heights.size(); ++i) {
    const bool wet = depths[i] > 0;
    grid.nodes[i] = {finite(heights[i] + depths[i]), wet ? 1.F : 0.F, wet ? 0 : finite(trees[i])};
  }
}

/// Whether it is nearly all open water or level plain, while the land further out is not.
bool Survey::isFeaturelessWithin(double radius) const {
  constexpr int kSteps = 16;
  constexpr double kLeastRise = 0.3;  // of the rise within sight
  const auto [lowest, highest] = std::ranges::minmax(far_.nodes, {}, &Cover::height);
  glm::vec2 span(highest.height, lowest.height);
  for (int y = -kSteps; y <= kSteps; ++y) {
    for (int x = -kSteps; x <= kSteps; ++x) {
      const float height = far_.at(far_.middle + glm::dvec2(x, y) * (radius / kSteps)).height;
      span = {std::min(span.x, height), std::max(span.y, height)};
    }
  }
  return span.y - span.x < kLeastRise * (highest.height - lowest.height);
}

Work Survey::measure() {
  constexpr double kWidening = 1.5;
  co_yield fill(far_);
  while (kWidening * reach_ < far_.radius && isFeaturelessWithin(reach_)) reach_ *= kWidening;
  near_.radius = kNearRadius * reach_;
  co_yield fill(near_);

  std::vector<float> sorted;
  sorted.reserve(far_.nodes.size());
  for (const Cover& node : far_.nodes) sorted.push_back(node.height);
  std::ranges::sort(sorted);
  const auto percentile = [&](size_t tenths) { return sorted[sorted.size() * tenths / 1000]; };
  constexpr double kLeastRelief = 1e-3;  // so that a plain divides nothing by zero
  heights_.x = percentile(20);
  heights_.y = std::max<double>(percentile(998), heights_.x + kLeastRelief);
}

bool Survey::hasLandAt(glm::dvec2 place) const {
  return std::abs(place.x) < landEnds_.x && std::abs(place.y) < landEnds_.y;
}

}  // namespace scree
