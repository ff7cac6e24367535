#include "scree/scene/motion.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/trigonometric.hpp>

namespace scree {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;

/// A point on a circle that leaves the origin along `ahead`, and turns left.
glm::dvec2 alongCircle(glm::dvec2 ahead, double radius, double angle) {
  return radius * (ahead * std::sin(angle) + glm::dvec2(-ahead.y, ahead.x) * (1 - std::cos(angle)));
}

/// `height` is on the scale of `sun`.
glm::dvec3 toSky(double bearing, double height) {
  return {toward(bearing) * std::cos(kHighestSun * height), std::sin(kHighestSun * height)};
}

/// The flight's track is laid by what these controls are at time 0, so that their keys turn and
/// raise the eye where it stands.
double atStart(const Scene& scene, const std::string& control) {
  const auto keyed = scene.shared.tracks.find(control);
  if (keyed == scene.shared.tracks.end() || keyed->second.empty()) return scene.number(control);
  return keyed->second.front().values[0].x;
}

}  // namespace

glm::dvec2 toward(double bearing) {
  return {std::sin(glm::radians(bearing)), std::cos(glm::radians(bearing))};
}

double driftSpeedOf(const Scene& scene) {
  return scene.shows(View::Vista) ? kFlightSpeed * atStart(scene, "scale") / kUsualScale
                                  : kDriftSpeed;
}

double sunSpeedOf(const Scene& scene) {
  return scene.shows(View::Vista) ? 0 : kSunSpeed;
}

glm::dvec2 weatherStartOf(const Scene& scene) {
  return glm::fract(scene.number("seed") * glm::dvec2(0.7548776662, 0.5698402910));  // Roberts's R2
}

double travelOf(const Scene& scene) {
  if (const auto keyed = scene.shared.tracks.find("drift"); keyed != scene.shared.tracks.end())
    return scene.phase + integralOf(keyed->second, scene.time);
  return scene.phase + scene.number("drift") * scene.time;
}

Motion motionOf(const Scene& scene) {
  const bool flies = scene.shows(View::Vista);  // the way that it faces
  const double speed = driftSpeedOf(scene);
  const double sunSpeed = sunSpeedOf(scene);
  const bool loops = scene.loop > 0;
  const double travel = loops ? scene.phase : travelOf(scene);
  const double turned = travel * speed / kDriftRadius;

  Motion motion;
  if (scene.tour) {
    const bool laps = loops && scene.loopKind == LoopKind::Tour;
    const glm::dvec3 pose =
        scene.tour->at(travel + (laps ? scene.tour->lap() * scene.time / scene.loop : 0));
    motion.middle = scene.point("center") + glm::dvec2(pose);
    motion.bearing = scene.number("yaw") + pose.z;
  } else {
    const glm::dvec2 ahead = flies ? toward(atStart(scene, "yaw")) : kDriftHeading;
    motion.middle = scene.point("center") + alongCircle(ahead, kDriftRadius, turned);
    motion.bearing = scene.number("yaw") - (flies ? glm::degrees(turned) : 0);
  }
  motion.sunBearing = scene.number("azimuth") + glm::degrees(sunSpeed * travel);
  motion.wind = kDriftHeading * travel;
  if (loops) {
    // A small circle and a swing at a pace that shows within seconds, even in a scene at rest.
    const double loopRadius =
        std::max(scene.number("drift"), 0.3) * (flies ? 1 : 4) * scene.loop / kFullTurn;
    const double angle = kFullTurn * std::fmod(scene.time, scene.loop) / scene.loop;
    const glm::dvec2 ahead =
        flies ? toward(motion.bearing - scene.number("yaw") + atStart(scene, "yaw"))
              : kDriftHeading;
    if (scene.loopKind == LoopKind::Drift) {
      motion.middle += alongCircle(ahead, speed * loopRadius, angle);
      motion.sunBearing += glm::degrees(std::min(2 * sunSpeed * loopRadius, 0.6) * std::sin(angle));
    } else if (scene.loopKind == LoopKind::Day || scene.loopKind == LoopKind::Night) {
      motion.sunBearing += glm::degrees(angle);
    } else if (scene.loopKind != LoopKind::Tour) {
      constexpr double kFlightRadius = 0.13;  // in scales
      if (flies)
        motion.middle += alongCircle(ahead, kFlightRadius * atStart(scene, "scale"), angle);
      motion.bearing -= glm::degrees(angle);
    }
    motion.wind += alongCircle(kDriftHeading, loopRadius, angle);
  }
  motion.clock = loops ? glm::dvec2(glm::fract(scene.time / scene.loop), scene.loop)
                       : glm::dvec2(glm::fract(kClockSpeed * travel / kClockPeriod), kClockPeriod);
  const double sun = scene.number("sun");
  motion.trueSun = toSky(motion.sunBearing, sun);
  // After sunset the light comes from the glow above the sun, which climbs as it fades.
  motion.toSun =
      sun < kMoonIsKey
          ? toSky(scene.number("moonAzimuth"), std::max(scene.number("moonHeight"), kLowestKey))
          : toSky(motion.sunBearing, std::max({sun, -1.3 * sun - 0.01, kLowestKey}));
  return motion;
}

}  // namespace scree
