#include "scree/core/motion.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/trigonometric.hpp>

#include "scree/core/controls.hpp"
#include "scree/core/dialects.hpp"

namespace scree {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// A point on a circle that leaves the origin heading east-north-east.
glm::dvec2 alongCircle(double radius, double angle) {
  const glm::dvec2 ahead(0.8, 0.6);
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
  const double elevation = 1.4 * scene.number("sun");
  motion.toSun = {std::sin(azimuth) * std::cos(elevation), std::cos(azimuth) * std::cos(elevation),
                  std::sin(elevation)};
  return motion;
}

double effectPeriod(const Scene& scene) {
  return scene.loop > 0 ? scene.loop : 600;
}

bool readsHostValue(const Shader& shader, std::string_view value) {
  return std::ranges::any_of(hostInputs(), [&](const HostInput& input) {
    return shader.words.contains(input.name) && input.value.find(value) != std::string_view::npos;
  });
}

bool isAnimated(const Scene& scene) {
  return hasAnimatedEffect(scene) ||
         (scene.isTerrain() ? scene.number("drift") > 0
                            : readsHostValue(*scene.picture.shader, "@time"));
}

bool hasAnimatedEffect(const Scene& scene) {
  return std::ranges::any_of(scene.post, [](const Layer& effect) {
    const auto& words = effect.shader->words;
    return effect.on &&
           (words.contains("u_time") || words.contains("cycle") || words.contains("tick"));
  });
}

glm::dvec2 mapToWorld(const Scene& scene, glm::dvec2 point) {
  return motionOf(scene).middle + point * scene.number("scale");
}

void zoomMap(Scene& scene, glm::dvec2 point, double factor) {
  const double before = scene.number("scale");
  steer(scene, "scale", {before * factor, 0});
  steer(scene, "center", scene.point("center") + point * (before - scene.number("scale")));
}

}  // namespace scree
