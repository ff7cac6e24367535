#include "scree/viewfinder/viewfinder.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "scree/scene/motion.hpp"
#include "scree/viewfinder/composition.hpp"

namespace scree {
namespace {

constexpr int kRoughRays = 130'000;  // in all, from every place
constexpr int kRoughSteps = 48;
constexpr int kRoughColumns = 13;  // at least, across the picture
constexpr int kFineSteps = 96;
constexpr int kFineColumns = 25;
constexpr int kCloseCells = 72;
constexpr double kGoldenAngle = 137.50776405;  // degrees
constexpr double kOnFoot = 0.005;              // world units: a lower eye belongs on dry ground

struct Candidate {
  Viewpoint view;
  Composition picture;
};

double scoreOf(const Candidate& candidate) {
  return candidate.picture.score;
}

/// Points that cover the unit disc evenly, as a sunflower's seeds do (Vogel, 1979).
glm::dvec2 inDisc(int index, int count) {
  return std::sqrt(static_cast<double>(index) / count) * toward(index * kGoldenAngle);
}

/// The steepest way up from a place, as a slope. The top of a cliff has none.
double climbFrom(const Sight& sight, glm::dvec2 place) {
  constexpr double kAway = 0.03;  // world units
  constexpr int kAround = 6;
  const float own = sight.at(place).height;
  float highest = own;
  for (int i = 0; i < kAround; ++i)
    highest = std::max(highest, sight.at(place + kAway * toward(360.0 * i / kAround)).height);
  return (highest - own) / kAway;
}

/// What it costs to stand there, in a Composition's points.
double footingCost(const Sight& sight, glm::dvec2 place) {
  constexpr double kWading = 2.5;
  constexpr double kClinging = 3;  // to a steep slope, which would cut a wedge out of the picture
  constexpr double kOffTheFloor = 0.9;
  constexpr double kFloor = 0.12;  // of the relief, above the low ground
  constexpr double kAmongTheSummits = 2.5;
  constexpr double kOffTheLand = 100;
  if (!sight.survey().hasLandAt(place)) return kOffTheLand;
  const Cover cover = sight.at(place);
  const glm::dvec2 heights = sight.survey().heights();
  // A camera that looks up belongs on a valley's floor or by the shore.
  const double level = std::max(cover.height - heights.x, 0.0) / (heights.y - heights.x);
  const double perched = glm::smoothstep(-0.03, 0.03, sight.lens().tilt) *
                         (kOffTheFloor * std::min(level / kFloor, 1.0) + kAmongTheSummits * level);
  if (sight.lens().clearance >= kOnFoot) return perched;
  return perched + kWading * cover.wet +
         kClinging * glm::smoothstep(0.3, 0.6, climbFrom(sight, place));
}

/// The rough survey cannot show a low eye's foreground, but a shore within a stroll promises one.
double shorePromise(const Sight& sight, glm::dvec2 place, double stroll) {
  constexpr double kPromise = 0.9;
  constexpr double kLowEye = 0.03;  // world units
  constexpr int kAround = 8;
  if (sight.lens().clearance > kLowEye) return 0;
  int wet = 0;
  for (int i = 0; i < kAround; ++i)
    wet += sight.at(place + stroll * toward(360.0 * i / kAround)).wet > 0.5F ? 1 : 0;
  return wet > 0 && wet < kAround ? kPromise : 0;
}

/// The best bearing in each quarter of the compass, from one panorama.
void lookAround(const Sight& sight, glm::dvec2 place, double stroll, int bearings,
                std::vector<Candidate>& found) {
  constexpr int kQuarters = 4;
  const double step = 360.0 / bearings;
  const int half = halfPicture(sight, bearings);
  const std::vector<Column> columns = panorama(sight, sight.eyeOver(place), 0, bearings);
  const double cost = footingCost(sight, place) - shorePromise(sight, place, stroll);
  for (int i = 0; i < bearings; ++i) {
    Candidate next{{place, (i + half) * step},
                   compose(sight, std::span(columns).subspan(i, 2 * half + 1))};
    next.picture.score -= cost;
    if (i == 0 || i * kQuarters / bearings != (i - 1) * kQuarters / bearings) {
      found.push_back(next);
    } else if (scoreOf(next) > scoreOf(found.back())) {
      found.back() = next;
    }
  }
}

bool areAlike(const Candidate& first, const Candidate& second, const Sight& sight, double radius) {
  constexpr double kSamePlace = 0.2;     // in radii of the search
  constexpr double kSameSubject = 0.08;  // in the same
  constexpr double kSameSide = 50;       // degrees
  const double turned = std::abs(std::remainder(first.view.bearing - second.view.bearing, 360.0));
  if (glm::distance(first.view.place, second.view.place) < kSamePlace * radius)
    return turned < std::max(sight.lens().width, kSameSide);
  return turned < kSameSide &&
         glm::distance(first.picture.subject, second.picture.subject) < kSameSubject * radius;
}

std::vector<Candidate> bestDistinct(std::vector<Candidate> all, const Sight& sight, double radius) {
  std::ranges::stable_sort(all, std::greater(), scoreOf);
  std::vector<Candidate> kept;
  for (const Candidate& next : all) {
    const auto alike = [&](const Candidate& other) { return areAlike(next, other, sight, radius); };
    if (std::ranges::none_of(kept, alike)) kept.push_back(next);
    if (std::ssize(kept) == kMostViews) break;
  }
  return kept;
}

/// How many trees are likely to stand so close before the lens that one alone would fill it.
double treesInTheWay(const Sight& sight, glm::dvec3 eye, double bearing) {
  constexpr double kRadius = 0.034;  // world units, of a disc that reaches a little behind the eye
  constexpr double kAhead = 0.024;
  constexpr double kTallest = 0.034;
  constexpr double kTreesInDisc = 60;  // where every node of the forest has one
  constexpr int kPoints = 60;
  const glm::dvec2 middle = glm::dvec2(eye) + kAhead * toward(bearing);
  double trees = 0;
  for (int i = 0; i < kPoints; ++i) {
    const Cover cover = sight.at(middle + kRadius * inDisc(i, kPoints));
    if (cover.height + kTallest > eye.z) trees += cover.trees * kTreesInDisc / kPoints;
  }
  return trees;
}

Candidate lookClosely(const Sight& sight, Viewpoint view, std::vector<Seen>* seen = nullptr) {
  // To a metre and a degree, so that the scene's controls are numbers that one can type.
  view.place = glm::round(view.place * 1000.0) / 1000.0;
  view.bearing = glm::mod(std::round(view.bearing), 360.0);
  const glm::dvec3 eye = sight.eyeOver(view.place);
  std::array<Column, kFineColumns> columns;
  for (int i = 0; i < kFineColumns; ++i) {
    const double offset = sight.lens().width * (i / (kFineColumns - 1.0) - 0.5);
    columns.at(i) = sight.column(eye, view.bearing, offset, seen);
  }
  Candidate candidate{view, compose(sight, columns)};
  constexpr double kTreeInTheWay = 6;
  candidate.picture.score -= footingCost(sight, view.place) +
                             kTreeInTheWay * std::log1p(treesInTheWay(sight, eye, view.bearing));
  return candidate;
}

/// Walks about on the fine ground, in ever smaller rounds, to find the shore, rim or clearing.
Candidate refined(const Sight& sight, const Viewpoint& start, double radius) {
  constexpr std::array kTries = {56, 16, 6};
  constexpr double kSwing = 0.12;  // of the picture's width
  Candidate best = lookClosely(sight, start);
  for (const int tries : kTries) {
    const Viewpoint from = best.view;
    for (int i = 1; i <= tries; ++i) {
      const Candidate next =
          lookClosely(sight, {from.place + radius * inDisc(i, tries),
                              from.bearing + kSwing * sight.lens().width * (i % 3 - 1)});
      if (scoreOf(next) > scoreOf(best)) best = next;
    }
    radius /= std::sqrt(tries);
  }
  return best;
}

/// Puts the sun, and at night the moon, on the side of the view where it does most, and adds what
/// its light is worth.
Candidate lit(const Sight& sight, Candidate candidate, const Scene& scene, bool keepsSun) {
  std::vector<Seen> seen;
  lookClosely(sight, candidate.view, &seen);
  const Motion motion = motionOf(scene);
  const double sun = scene.number("sun");
  const double moon = scene.number("moonAzimuth");
  double most = -1;
  for (const double side : {1, -1}) {
    const auto turned = [&](double bearing) {
      return keepsSun ? bearing : candidate.view.bearing + side * (bearing - motion.bearing);
    };
    const glm::dvec3 toKey(toward(turned(sun < kMoonIsKey ? moon : motion.sunBearing)) *
                               glm::length(glm::dvec2(motion.toSun)),
                           motion.toSun.z);
    const double worth = lightScore(sight, seen, candidate.picture.subject, toKey);
    if (worth <= most) continue;
    most = worth;
    candidate.view.sunBearing = turned(motion.sunBearing);
    if (sun < 0) candidate.view.moonBearing = turned(moon);
  }
  candidate.picture.score += most;
  return candidate;
}

}  // namespace

Work findViews(Survey& survey, double radius, Scene scene, ViewfinderOptions options,
               std::vector<Viewpoint>& views) {
  constexpr int kPlacesAtOnce = 16;
  const Lens lens(scene, options.aspect);
  const Sight rough(survey, nullptr, lens, kRoughSteps);
  const int bearings = std::clamp(static_cast<int>(360 * kRoughColumns / lens.width), 60, 240);
  const int places = kRoughRays / bearings;
  // A view may later move about half the way to the next place that was tried.
  const double stroll = radius / std::sqrt(places);
  std::vector<Candidate> candidates;
  for (int i = 0; i < places; ++i) {
    lookAround(rough, survey.middle() + radius * inDisc(i, places), stroll, bearings, candidates);
    if (i % kPlacesAtOnce == 0) co_yield Work::Pause{};
  }
  candidates = bestDistinct(std::move(candidates), rough, radius);

  const double closeRadius = std::max(1.6 * stroll, 4 * lens.clearance);
  for (Candidate& candidate : candidates) {
    SurveyGrid close{candidate.view.place, closeRadius, kCloseCells};
    co_yield survey.fill(close);
    const Sight fine(survey, &close, lens, kFineSteps);
    candidate = lit(fine, refined(fine, candidate.view, stroll), scene, options.keepsSun);
    co_yield Work::Pause{};
  }
  views.clear();
  for (const Candidate& each : bestDistinct(std::move(candidates), rough, radius))
    views.push_back(each.view);
}

Work findViews(Gpu& gpu, Scene scene, ViewfinderOptions options, std::vector<Viewpoint>& views) {
  Survey survey(gpu, scene);
  co_yield survey.measure();
  co_yield findViews(survey, survey.reach(), scene, options, views);
}

const Viewpoint& viewRanked(const std::vector<Viewpoint>& views, int rank) {
  if (rank > std::ssize(views))
    throw UsageError("this place has {} views that differ, and so no view {}", views.size(), rank);
  return views.at(rank - 1);
}

Work goToView(Gpu& gpu, Scene& scene, ViewfinderOptions options, int rank) {
  std::vector<Viewpoint> views;
  co_yield findViews(gpu, scene, options, views);
  standAt(scene, viewRanked(views, rank));
}

}  // namespace scree
