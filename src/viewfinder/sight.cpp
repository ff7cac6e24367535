#include "scree/viewfinder/sight.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scree/scene/motion.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

constexpr double kCanopy = 0.026;  // world units: the usual height of a closed forest
/// Crowns that a line of sight meets in a world unit, where every node has a tree.
constexpr double kCrownsPerUnit = 120;
constexpr double kCliffSlope = 0.8;
/// In reaches: where the foreground, the middle distance and the background end.
constexpr std::array kDepthBands = {0.08, 0.25, 0.67};

double onPicture(double row) {
  return std::clamp(row, -0.5, 0.5);
}

}  // namespace

Lens::Lens(const Scene& scene, double aspect)
    : clearance(clearanceOf(scene)),
      tilt(std::tan(glm::radians(scene.number("tilt")))),
      field(2 * std::tan(glm::radians(scene.number("fov") / 2))),
      width(2 * glm::degrees(std::atan(aspect * field / 2))),
      waves(scene.number("waves")) {}

double Lens::rowOf(double slope, double cosine) const {
  constexpr double kLeastDepth = 1e-3;  // what lies behind the lens is far outside the picture
  return (slope - cosine * tilt) / (std::max(cosine + slope * tilt, kLeastDepth) * field);
}

Sight::Sight(const Survey& survey, const SurveyGrid* close, const Lens& lens, int steps)
    : survey_(survey), close_(close), lens_(lens) {
  const double first = close != nullptr ? close->spacing() : survey.spacing() / 2;
  for (int step = 0; step < steps; ++step)
    distances_.push_back(first * std::pow(survey.range() / first, step / (steps - 1.0)));
}

Cover Sight::at(glm::dvec2 place) const {
  return close_ != nullptr && close_->holds(place) ? close_->at(place) : survey_.at(place);
}

glm::dvec3 Sight::eyeOver(glm::dvec2 place) const {
  constexpr int kAround = 6;
  constexpr double kRing = 0.45 * kEyeRadius;  // where most of eyeHeight()'s weight lies
  const double below = at(place).height;
  double sum = 0;
  for (int i = 0; i < kAround; ++i) {
    const double rise = at(place + kRing * lens_.clearance * toward(360.0 * i / kAround)).height;
    sum += std::exp(std::min((rise - below) / (kEyeSoftness * lens_.clearance), 50.0));
  }
  return {place, below + lens_.clearance *
                             std::max(1 + kEyeSoftness * std::log(sum / kAround), kLeastClearance)};
}

Column Sight::column(glm::dvec3 eye, double bearing, double offset, std::vector<Seen>* seen) const {
  constexpr double kRidgeGap = 1.5;      // what shows behind a ridge is so many times as far
  constexpr double kLeastRidge = 0.01;   // a smaller share behind a ridge goes unnoticed
  constexpr double kFootRoom = 0.08;     // rows below the horizon that must be clear
  constexpr double kWallDistance = 0.1;  // in reaches
  const glm::dvec2 ahead = toward(bearing + offset);
  const double cosine = std::cos(glm::radians(offset));
  const double relief = survey_.heights().y - survey_.heights().x;
  const double wall = std::max(kWallDistance * survey_.reach(), 2 * lens_.clearance);
  const double foreground = std::max(0.15, 8 * lens_.clearance);
  // Close things may fill the picture up to here, and higher ones hide the view.
  const double sill = std::min(lens_.horizon() - kFootRoom, -0.1);

  Column column;
  double before = 0;
  double heightBefore = eye.z - lens_.clearance;
  double clear = 1;  // the chance that no close tree has been met
  for (const double distance : distances_) {
    const glm::dvec2 place = glm::dvec2(eye) + distance * ahead;
    if (!survey_.hasLandAt(place)) {
      column.missing = std::max(onPicture(lens_.horizon()) - onPicture(column.skyline), 0.0);
      break;
    }
    const Cover cover = at(place);
    const double step = distance - std::exchange(before, distance);
    const double slope = (cover.height - std::exchange(heightBefore, cover.height)) / step;
    const double top = cover.height + kCanopy * glm::smoothstep(0.1F, 0.5F, cover.trees);
    const double row = lens_.rowOf((top - eye.z) / distance, cosine);
    if (cover.trees > 0 && distance < wall) {
      // Even a thin wood may put one tree before the lens.
      const double met = clear * std::min(cover.trees * kCrownsPerUnit * step, 1.0);
      const double crown = lens_.rowOf((cover.height + kCanopy - eye.z) / distance, cosine);
      column.blocked +=
          met * std::max(onPicture(crown) - std::max({row, column.skyline, sill}), 0.);
      clear -= met;
    }
    if (row <= column.skyline) continue;

    const double low = onPicture(column.skyline);
    const double share = onPicture(row) - low;
    const double dry = share * (1 - cover.wet);
    const auto band = std::ranges::lower_bound(kDepthBands, distance / survey_.reach());
    column.depths.at(band - kDepthBands.begin()) += dry;
    column.water += share - dry;
    column.cliffs += distance > wall ? dry * std::clamp(slope / kCliffSlope, 0.0, 1.0) : 0;
    column.drop += share * std::max(eye.z - lens_.clearance - top, 0.0) / relief;
    if (distance < foreground)
      column.foreground += (1 - cover.wet) * std::max(std::min(row, sill) - low, 0.0);
    if (distance < wall && cover.wet < 0.5F) {
      const double closeness = std::min(2 * (1 - distance / wall), 1.0);
      column.blocked += closeness * std::max(onPicture(row) - std::max(low, sill), 0.0);
    }
    if (low > -0.5 && distance > kRidgeGap * column.summitDistance && share > kLeastRidge / 4)
      ++column.ridges;
    if (seen != nullptr && dry > 0) seen->push_back({{place, cover.height}, dry});
    column.skyline = row;
    column.summit = {place, cover.height};
    column.summitDistance = distance;
  }
  return column;
}

double Sight::sunlightAt(glm::dvec3 point, glm::dvec3 toSun) const {
  constexpr double kGrowth = 1.25;
  constexpr double kGoodIncidence = 0.3;  // a cosine
  const double step = survey_.spacing();
  const auto rise = [&](glm::dvec2 by) {
    return survey_.at(glm::dvec2(point) + by).height - survey_.at(glm::dvec2(point) - by).height;
  };
  const glm::dvec3 normal =
      glm::normalize(glm::dvec3(-rise({step, 0}), -rise({0, step}), 2 * step));
  const double facing = glm::dot(normal, toSun);
  if (facing <= 0) return 0;
  double away = 2 * step;
  while (away < survey_.range()) {
    const glm::dvec3 on = point + away * toSun;
    away *= kGrowth;
    if (survey_.hasLandAt(on) && survey_.at(on).height > on.z) return 0;
  }
  return std::min(facing / kGoodIncidence, 1.0);
}

int halfPicture(const Sight& sight, int bearings) {
  return std::max(static_cast<int>(std::lround(sight.lens().width * bearings / 720)), 2);
}

std::vector<Column> panorama(const Sight& sight, glm::dvec3 eye, double first, int bearings) {
  std::vector<Column> columns(bearings + 2 * halfPicture(sight, bearings));
  for (int i = 0; i < std::ssize(columns); ++i) {
    columns[i] =
        i < bearings ? sight.column(eye, first + 360.0 * i / bearings, 0) : columns[i - bearings];
  }
  return columns;
}

}  // namespace scree
