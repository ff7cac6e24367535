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

/// Mountains look their height from below, and the ground there has plants and water on it. So a
/// camera that looks up loses points for standing high.
double perchCost(const Sight& sight, glm::dvec2 place) {
  constexpr double kMost = 3;
  constexpr double kHalfWayUp = 0.5;
  const glm::dvec2 heights = sight.survey().heights();
  const double level = (sight.survey().at(place).height - heights.x) / (heights.y - heights.x);
  return sight.lens().tilt > 0 ? kMost * std::clamp(level / kHalfWayUp, 0.0, 1.0) : 0;
}

/// What it costs to stand there, in a Composition's points.
double footingCost(const Sight& sight, glm::dvec2 place) {
  constexpr double kWading = 2.5;
  constexpr double kOffTheLand = 100;
  if (!sight.survey().hasLandAt(place)) return kOffTheLand;
  return sight.lens().clearance < kOnFoot ? kWading * sight.at(place).wet : 0;
}

/// The best bearing in each quarter of the compass, from one panorama.
void lookAround(const Sight& sight, glm::dvec2 place, int bearings, std::vector<Candidate>& found) {
  constexpr int kQuarters = 4;
  const double step = 360.0 / bearings;
  const int half = std::max(static_cast<int>(std::lround(sight.lens().width / step / 2)), 2);
  const glm::dvec3 eye = sight.eyeOver(place);
  std::vector<Column> panorama;
  panorama.reserve(bearings + 2 * half);
  for (int i = 0; i < bearings + 2 * half; ++i)
    panorama.push_back(i < bearings ? sight.column(eye, i * step, 0) : panorama[i - bearings]);
  const double cost = footingCost(sight, place) + perchCost(sight, place);
  for (int i = 0; i < bearings; ++i) {
    Candidate next{{place, (i + half) * step},
                   compose(sight, std::span(panorama).subspan(i, 2 * half + 1))};
    next.picture.score -= cost;
    if (i == 0 || i * kQuarters / bearings != (i - 1) * kQuarters / bearings) {
      found.push_back(next);
    } else if (scoreOf(next) > scoreOf(found.back())) {
      found.back() = next;
    }
  }
}

bool areAlike(const Candidate& first, const Candidate& second, const Sight& sight) {
  constexpr double kSamePlace = 0.2;     // in reaches
  constexpr double kSameSubject = 0.08;  // in reaches
  constexpr double kSameSide = 50;       // degrees
  const double reach = sight.survey().reach();
  const double turned = std::abs(std::remainder(first.view.bearing - second.view.bearing, 360.0));
  if (glm::distance(first.view.place, second.view.place) < kSamePlace * reach)
    return turned < std::max(sight.lens().width, kSameSide);
  return turned < kSameSide &&
         glm::distance(first.picture.subject, second.picture.subject) < kSameSubject * reach;
}

std::vector<Candidate> bestDistinct(std::vector<Candidate> all, const Sight& sight) {
  std::ranges::stable_sort(all, std::greater(), scoreOf);
  std::vector<Candidate> kept;
  for (const Candidate& next : all) {
    const auto alike = [&](const Candidate& other) { return areAlike(next, other, sight); };
    if (std::ranges::none_of(kept, alike)) kept.push_back(next);
    if (std::ssize(kept) == kMostViews) break;
  }
  return kept;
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
  candidate.picture.score -= footingCost(sight, view.place) + perchCost(sight, view.place);
  return candidate;
}

/// Walks about on the fine ground, in ever smaller rounds, to find the shore, rim or clearing.
Candidate refined(const Sight& sight, const Viewpoint& start, double radius) {
  constexpr std::array kTries = {40, 12};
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

/// Puts the sun on the side of the view where it does most, and adds what its light is worth.
Candidate lit(const Sight& sight, Candidate candidate, const Motion& motion, bool keepsSun) {
  std::vector<Seen> seen;
  lookClosely(sight, candidate.view, &seen);
  const double against = motion.sunBearing - motion.bearing;
  const double facing = candidate.view.bearing;
  const std::vector<double> sides =
      keepsSun ? std::vector{motion.sunBearing} : std::vector{facing + against, facing - against};
  double most = -1;
  for (const double side : sides) {
    const glm::dvec3 toSun(toward(side) * glm::length(glm::dvec2(motion.toSun)), motion.toSun.z);
    const double worth =
        toSun.z > 0 ? lightScore(sight, seen, candidate.picture.subject, toSun) : 0;
    if (worth <= most) continue;
    most = worth;
    candidate.view.sunBearing = side;
  }
  candidate.picture.score += most;
  return candidate;
}

}  // namespace

Work findViews(Survey& survey, Scene scene, ViewfinderOptions options,
               std::vector<Viewpoint>& views) {
  constexpr int kPlacesAtOnce = 16;
  const Lens lens(scene, options.aspect);
  const Sight rough(survey, nullptr, lens, kRoughSteps);
  const int bearings = std::clamp(static_cast<int>(360 * kRoughColumns / lens.width), 60, 240);
  const int places = kRoughRays / bearings;
  std::vector<Candidate> candidates;
  for (int i = 0; i < places; ++i) {
    lookAround(rough, survey.middle() + survey.reach() * inDisc(i, places), bearings, candidates);
    if (i % kPlacesAtOnce == 0) co_yield Work::Pause{};
  }
  candidates = bestDistinct(std::move(candidates), rough);

  // Each may move about half the way to the next place that was tried.
  const double stroll = survey.reach() / std::sqrt(places);
  const double closeRadius = std::max(1.6 * stroll, 4 * lens.clearance);
  for (Candidate& candidate : candidates) {
    SurveyGrid close{candidate.view.place, closeRadius, kCloseCells};
    co_yield survey.fill(close);
    const Sight fine(survey, &close, lens, kFineSteps);
    candidate = lit(fine, refined(fine, candidate.view, stroll), motionOf(scene), options.keepsSun);
    co_yield Work::Pause{};
  }
  views.clear();
  for (const Candidate& each : bestDistinct(std::move(candidates), rough))
    views.push_back(each.view);
}

Work findViews(Gpu& gpu, Scene scene, ViewfinderOptions options, std::vector<Viewpoint>& views) {
  if (scene.isForeign()) throw UsageError("the viewfinder needs a terrain");
  Survey survey(gpu, scene, 0);
  co_yield survey.measure();
  co_yield findViews(survey, scene, options, views);
}

Work goToView(Gpu& gpu, Scene& scene, ViewfinderOptions options, int rank) {
  std::vector<Viewpoint> views;
  co_yield findViews(gpu, scene, options, views);
  if (rank > std::ssize(views))
    throw UsageError("this place has {} views that differ, and so no view {}", views.size(), rank);
  standAt(scene, views.at(rank - 1));
}

}  // namespace scree
