#include "scree/viewfinder/tour_plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

#include "scree/scene/motion.hpp"
#include "scree/viewfinder/composition.hpp"
#include "scree/viewfinder/route.hpp"

namespace scree {
namespace {

constexpr int kBearings = 72;
constexpr double kBearingStep = 360.0 / kBearings;
constexpr int kSteps = 56;  // along a line of sight

/// What each bearing is worth at one station, in a Composition's points.
using Worths = std::array<double, kBearings>;

double lengthOf(const std::vector<glm::dvec2>& line) {
  double length = 0;
  for (size_t i = 0; i < line.size(); ++i)
    length += glm::distance(line[i], line[(i + 1) % line.size()]);
  return length;
}

/// So many points at even distances along a closed line.
std::vector<glm::dvec2> spacedEvenly(const std::vector<glm::dvec2>& line, size_t count) {
  const double step = lengthOf(line) / static_cast<double>(count);
  std::vector<glm::dvec2> points = {line.front()};
  double left = step;  // to go, until the next point
  for (size_t i = 0; i < line.size(); ++i) {
    const glm::dvec2 to = line[(i + 1) % line.size()];
    const double length = glm::distance(line[i], to);
    while (left < length) {
      points.push_back(glm::mix(line[i], to, left / length));
      left += step;
    }
    left -= length;
  }
  points.resize(count, line.front());
  return points;
}

/// Rounds off the corners of a closed curve, and then bends it back through its first point.
/// `between` gives the way from one of its points to another.
template <class Point, class Between>
void smoothen(std::vector<Point>& curve, Between between) {
  constexpr int kPasses = 6;
  constexpr double kBendWidth = 3;  // points
  const size_t count = curve.size();
  const Point first = curve.front();
  for (int pass = 0; pass < kPasses; ++pass) {
    const std::vector<Point> old = curve;
    for (size_t i = 0; i < count; ++i) {
      curve[i] +=
          (between(old[i], old[(i + 1) % count]) + between(old[i], old[(i + count - 1) % count])) /
          4.0;
    }
  }
  const Point strayed = between(curve.front(), first);
  for (size_t i = 0; i < count; ++i)
    curve[i] +=
        strayed * std::exp(-std::pow(static_cast<double>(std::min(i, count - i)) / kBendWidth, 2));
}

/// Bearings are counted from `first`, and `ahead` is the way that the flight goes.
Worths worthsAt(const Sight& sight, glm::dvec2 place, glm::dvec2 ahead, double first) {
  constexpr double kFacingAhead = 0.5;
  constexpr double kCruise = 0.02;  // world units that a flight adds, where it clears trees
  const glm::dvec3 eye = sight.eyeOver(place) + glm::dvec3(0, 0, kCruise * sight.at(place).trees);
  const int half = halfPicture(sight, kBearings);
  const std::vector<Column> columns = panorama(sight, eye, first - half * kBearingStep, kBearings);
  Worths worths{};
  for (int i = 0; i < kBearings; ++i) {
    worths.at(i) = compose(sight, std::span(columns).subspan(i, 2 * half + 1)).score +
                   kFacingAhead * glm::dot(toward(first + i * kBearingStep), ahead);
  }
  return worths;
}

/// The turn at each station, in degrees, that makes the whole round worth most (Viterbi, 1967).
/// It starts and ends at 0.
std::vector<double> bestTurns(const std::vector<Worths>& worths) {
  constexpr int kFastest = 2;       // steps of bearing from one station to the next
  constexpr double kTurning = 0.1;  // points that the square of those steps costs
  constexpr double kNever = std::numeric_limits<double>::lowest() / 2;
  const size_t count = worths.size();
  std::vector<std::array<int, kBearings>> cameFrom(count + 1);
  Worths sums{};
  std::fill(sums.begin() + 1, sums.end(), kNever);
  for (size_t station = 1; station <= count; ++station) {
    const Worths before = sums;
    sums.fill(kNever);
    for (int to = 0; to < kBearings; ++to) {
      for (int steps = -kFastest; steps <= kFastest; ++steps) {
        const int from = (to + steps + kBearings) % kBearings;
        const double sum =
            before.at(from) + worths[station % count].at(to) - kTurning * steps * steps;
        if (sum <= sums.at(to)) continue;
        sums.at(to) = sum;
        cameFrom[station].at(to) = from;
      }
    }
  }
  std::vector<double> turns(count);
  for (size_t station = count, bearing = 0; station > 0; --station) {
    bearing = cameFrom[station].at(bearing);
    turns[station - 1] = kBearingStep * static_cast<double>(bearing);
  }
  return turns;
}

}  // namespace

Work planTour(Gpu& gpu, Scene scene, double aspect, std::optional<double> seconds, Tour& tour) {
  constexpr size_t kMostStops = 8;
  constexpr size_t kStopsOfAVideo = 3;
  constexpr double kRadiusASecond = 0.004;  // in reaches
  constexpr double kStationsInAReach = 60;
  constexpr glm::dvec2 kStationCounts(24, 600);
  Survey survey(gpu, scene);
  co_yield survey.measure();
  const double radius = survey.reach() * (seconds ? std::min(kRadiusASecond * *seconds, 1.0) : 1);
  std::vector<Viewpoint> views;
  const ViewfinderOptions options{.aspect = aspect, .keepsSun = true};
  co_yield findViews(survey, radius, scene, options, views);

  const Motion start = motionOf(scene);
  std::vector<glm::dvec2> stops = {start.middle};
  for (const Viewpoint& view : views) {
    // Views that share a place would make a flight that goes nowhere.
    const auto near = [&](glm::dvec2 stop) { return glm::distance(stop, view.place) < radius / 4; };
    if (stops.size() < (radius < survey.reach() ? kStopsOfAVideo : kMostStops) &&
        std::ranges::none_of(stops, near))
      stops.push_back(view.place);
  }
  if (stops.size() == 1) stops.push_back(start.middle + radius * toward(start.bearing));
  const std::vector<glm::dvec2> route = routeThrough(survey, radius, stops);
  const auto count = static_cast<size_t>(std::clamp(
      kStationsInAReach * lengthOf(route) / survey.reach(), kStationCounts.x, kStationCounts.y));
  std::vector<glm::dvec2> places = spacedEvenly(route, count);
  smoothen(places, [](glm::dvec2 from, glm::dvec2 to) { return to - from; });
  co_yield Work::Pause{};

  const Sight sight(survey, nullptr, Lens(scene, aspect), kSteps);
  const double step = std::max(lengthOf(places) / static_cast<double>(count), 1e-6);
  std::vector<Worths> worths;
  for (size_t i = 0; i < count; ++i) {
    const glm::dvec2 ahead = (places[(i + 1) % count] - places[i]) / step;
    worths.push_back(worthsAt(sight, places[i], ahead, start.bearing));
    co_yield Work::Pause{};
  }
  std::vector<double> turns = bestTurns(worths);
  smoothen(turns, [](double from, double to) { return std::remainder(to - from, 360.0); });

  tour = {{}, step / (kFlightSpeed * scene.number("scale") / kUsualScale)};
  for (size_t i = 0; i < count; ++i) {
    const glm::dvec3 station(places[i] - start.middle, std::remainder(turns[i], 360.0));
    tour.stations.push_back(glm::round(station * 1e4) / 1e4);  // to keep the scene's file short
  }
}

}  // namespace scree
