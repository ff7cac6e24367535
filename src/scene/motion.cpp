#include "scree/scene/motion.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/trigonometric.hpp>

namespace scree {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// A point on a circle that leaves the origin  along the drift's heading.
glm::dvec2 alongCircle(double radius, double angle) {
  const glm::dvec2 ahead = kDriftHeading;
  return radius * (ahead * std::sin(angle) + glm::dvec2(-ahead.y, ahead.x) * (1 - std::cos(angle)));
}

}  // namespace

double travelOf(const Scene& scene) {
  return scene.phase + scene.number("drift") * scene.time;
}

Motion motionOf(const Scene& scene) {
  const bool loops = scene.loop > 0;
  const double travel = loops ? scene.phase : travelOf(scene);
  Motion motion;
  motion.middle =
      scene.point("center") + alongCircle(kDriftRadius, travel * kDriftSpeed / kDriftRadius);
  double azimuth = glm::radians(scene.number("azimuth")) + kSunSpeed * travel;
  if (loops) {
    // A small circle and a swing at a pace that shows within seconds, even in a scene at rest.
    const double reach = std::max(scene.number("drift"), 0.3) * 4 * scene.loop / kTurn;
    const double angle = kTurn * std::fmod(scene.time, scene.loop) / scene.loop;
    motion.middle += alongCircle(kDriftSpeed * reach, angle);
    azimuth += std::min(2 * kSunSpeed * reach, 0.6) * std::sin(angle);
  }
  const double elevation = kHighestSun * scene.number("sun");
  motion.toSun = {std::sin(azimuth) * std::cos(elevation), std::cos(azimuth) * std::cos(elevation),
                  std::sin(elevation)};
  return motion;
}

}  // namespace scree
